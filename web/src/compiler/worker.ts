// The Worker in which the compiler runs, under Pyodide. It is given one job at a time.

import earcut from "earcut";
import { strFromU8, strToU8 } from "fflate";
import { lastingFile, readArchives, readIndex, Unreachable } from "./files";
import { ask, context, decoded, NoWebGL } from "./graphics";
import type { Compiled, FileData, Job, Report } from "./jobs";
import { install, startPython } from "./python";

interface Compiler {
  run(job: string, files: [string, Uint8Array][]): string;
  undecoded(): [key: string, file: Uint8Array, hasProfile: boolean][];
  take_pixels(key: string, width: number, rgba: Uint8Array): void;
}

// The functions that the Worker calls take and give JavaScript's own arrays.
const START = `
import gc
gc.disable()  # Importing makes many objects and little garbage.
from js import Object
from pyodide.ffi import to_js
from runner.jobs.playground.inside.earcut import stand_in
from runner.jobs.playground.inside.compiler import Compiler
gc.freeze()
gc.enable()

def start(ask, catalogues, earcut):
    stand_in(earcut)
    compiler = Compiler("/work", ask, catalogues)
    return to_js({
        "run": lambda job, files: compiler.run(job, [(name, data.to_bytes()) for name, data in files]),
        "undecoded": lambda: to_js(compiler.undecoded()),
        "take_pixels": lambda key, width, rgba: compiler.take_pixels(key, width, rgba.to_bytes()),
    }, dict_converter=Object.fromEntries)

start`;

const report = (news: Report) => postMessage(news);
const onProgress = (loaded: number, total: number) => report({ loaded, total });
const stored = new Map<string, Uint8Array>();
let started: ReturnType<typeof start> | undefined;

async function start() {
  context(); // A browser that lacks it is told so before the download.
  const index = await readIndex();
  const [runtime, ours] = await readArchives(index, ["runtime", "compiler"], onProgress);
  const python = await startPython(runtime!);
  install(python, ours!);
  const atWork = () => report({ patience: index.stall_seconds });
  const compiler = python.runPython<(...given: unknown[]) => Compiler>(START)(
    (...pipeline: Parameters<typeof ask>) => {
      atWork();
      return ask(...pipeline);
    },
    strFromU8(ours!["catalogues.json"]!),
    (corners: string) => JSON.stringify(earcut(JSON.parse(corners))),
  );
  let canSavePages = false;
  async function prepareForPages(): Promise<void> {
    if (canSavePages) return;
    install(python, (await readArchives(index, ["pages"], onProgress))[0]!);
    python.runPython("import importlib; importlib.invalidate_caches()");
    canSavePages = true;
  }
  return { compiler, atWork, prepareForPages };
}

async function bytesOf(file: FileData): Promise<Uint8Array> {
  if (typeof file === "string") return strToU8(file);
  if (file instanceof Uint8Array) return file;
  if (!stored.has(file.stored)) stored.set(file.stored, await lastingFile(`sources/${file.stored}`));
  return stored.get(file.stored)!;
}

async function answerTo(job: Job): Promise<Compiled | Uint8Array> {
  if (job.kind === "read") return bytesOf(job);
  started ??= start();
  const read = async ([name, file]: [string, FileData]) => [name, await bytesOf(file)] as [string, Uint8Array];
  const [{ compiler, atWork, prepareForPages }, files] = await Promise.all([
    started,
    Promise.all(Object.entries(job.files).map(read)),
  ]);
  if (job.kind === "page") await prepareForPages();
  for (;;) {
    atWork();
    const [answer, images] = [compiler.run(JSON.stringify({ ...job, files: null }), files), compiler.undecoded()];
    if (!images.length) return JSON.parse(answer);
    for (const [key, file, hasProfile] of images) compiler.take_pixels(key, ...(await decoded(file, hasProfile)));
  }
}

self.onmessage = ({ data }: MessageEvent<Job>) =>
  answerTo(data).then(
    (answer) => report({ answer }),
    (error: Error) => {
      const trouble = error instanceof Unreachable ? "download" : error instanceof NoWebGL ? "webgl" : "crash";
      report({ trouble, reason: error.message });
    },
  );
