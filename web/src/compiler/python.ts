// Starts Pyodide from the files of an archive, so that it asks no host for anything.

import type { Archive } from "./files";

export interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array, options: object): void };
  runPython<T>(code: string): T;
}

const LIBRARY = "/library";

/** Makes the modules of an archive importable. */
export function install({ FS }: Pyodide, archive: Archive): void {
  for (const [name, data] of Object.entries(archive)) {
    if (!name.startsWith("lib/")) continue;
    const path = LIBRARY + name.slice("lib".length);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data, { canOwn: true });
  }
}

export async function startPython(runtime: Archive): Promise<Pyodide> {
  const imported = (name: string) =>
    import(URL.createObjectURL(new Blob([runtime[name]!], { type: "text/javascript" })));
  const [{ loadPyodide }, module] = await Promise.all([imported("pyodide.mjs"), imported("pyodide.asm.mjs")]);
  globalThis.fetch = async (address) =>
    new Response(runtime[String(address).split("/").at(-1)!], { headers: { "content-type": "application/wasm" } });
  const pyodide: Pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule: module.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  install(pyodide, runtime);
  // Python would look for modules in the current folder too, which is where a lesson's own files are.
  pyodide.runPython(`import sys; sys.path[:] = [*filter(None, sys.path), "${LIBRARY}"]`);
  return pyodide;
}
