// The reader's works. Each has a key of its own, so starting or opening one never replaces another.

import { recall, recallAll, remember } from "../memory";

/** A text that can be edited, or the name under which the site or this browser stores a file. */
export type WorkFile = string | { stored: string };

export interface Work {
  lesson: string;
  files: Record<string, WorkFile>;
}

const PREFIX = "work/";
export const newName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function savedWork(name: string): Work | undefined {
  return JSON.parse(recall(PREFIX + name) ?? "null") ?? undefined;
}

/** Gives false if the browser refused. */
export const saveWork = (name: string, work: Work | null) =>
  remember(PREFIX + name, work && JSON.stringify({ ...work, time: Date.now() }));

/** The newest come first. */
export function savedWorks(): [name: string, Work & { time: number }][] {
  const own = [...recallAll()].filter(([key]) => key.startsWith(PREFIX));
  const works = own.map(([key, json]): [string, Work & { time: number }] => [
    key.slice(PREFIX.length),
    JSON.parse(json),
  ]);
  return works.sort(([, a], [, b]) => b.time - a.time);
}

export function titleOf({ lesson, files }: Work): string {
  return /^title: *["']?(.{1,80}?)["']?\s*$/m.exec(files[lesson] as string)?.[1] ?? lesson;
}

/** No name may lead out of the folder that a download is unzipped into. */
export function isFileName(name: string): boolean {
  return name.length < 200 && name.split("/").every((step) => /[^.]/.test(step) && !/[\\:\p{Cc}]/u.test(step));
}

export const isLesson = (name: string) => /\.ya?ml$/i.test(name);
export const isShader = (name: string) => /\.(frag|vert|glsl|fs|vs)$/i.test(name);
