// A Worker that starts the same Pyodide from the same archive, and imports only numpy and pydantic.
import { readArchives, readIndex } from "./src/compiler/files";
import { startPython } from "./src/compiler/python";

self.onmessage = async () => {
  const [runtime] = await readArchives(await readIndex(), ["runtime"], () => {});
  (await startPython(runtime)).runPython("import numpy, pydantic\nclass Model(pydantic.BaseModel): x: int");
  postMessage({ answer: {} });
};
