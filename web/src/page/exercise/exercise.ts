// An exercise's hints, and its verdict.

import { wordingOf } from "../../program/fault";
import type { Pipeline, Wire } from "../../program/types";
import { contextOf, Renderer } from "../../render/renderer";
import type { Picture } from "../../steps/session";
import { type Lessons, type Mark, markOf } from "../../steps/verdicts";
import type { Content } from "../content";
import { record } from "../course/progress";
import { keepPlace, lastPlace } from "../desk/place";
import { byId, make, setText } from "../dom";
import type { LiveLesson } from "../running/live";
import { tr, translated } from "../words/language";
import { offerMoments } from "./moments";

const DELAY_MS = 250;

export function offerHints(): void {
  const [hints, button] = [[...document.querySelectorAll<HTMLElement>(".hint")], document.getElementById("next-hint")];
  if (!button) return;
  const follow = () => {
    const next = hints.findIndex((hint) => hint.hidden);
    button.hidden = next < 0;
    setText(button, tr("Show hint {shown} of {count}", { shown: next + 1, count: hints.length }));
  };
  button.onclick = () => {
    const next = hints.findIndex((hint) => hint.hidden);
    hints[next]!.hidden = false;
    keepPlace({ hints: next + 1 });
    follow();
    button.parentElement!.scrollIntoView({ block: "nearest" });
  };
  for (const hint of hints.slice(0, lastPlace().hints ?? 0)) hint.hidden = false;
  follow();
}

function flipped(bytes: Uint8Array | Uint8ClampedArray, width: number): Uint8Array<ArrayBuffer> {
  const [rows, row] = [new Uint8Array(bytes.length), 4 * width];
  for (let at = 0; at < bytes.length; at += row) rows.set(bytes.subarray(at, at + row), bytes.length - row - at);
  return rows;
}

async function decoded(address: string): Promise<Picture> {
  const image = make("img", { src: address });
  await image.decode();
  const { width, height } = image;
  const pen = make("canvas", { width, height }).getContext("2d")!;
  pen.drawImage(image, 0, 0);
  return { size: [width, height], bytes: flipped(pen.getImageData(0, 0, width, height).data, width), isStored: true };
}

function thumbnail({ size: [width, height], bytes }: Picture, title: string): HTMLElement {
  const canvas = make("canvas", { width, height, title });
  const opaque = new Uint8ClampedArray(flipped(bytes, width).buffer);
  for (let at = 3; at < opaque.length; at += 4) opaque[at] = 255;
  canvas.getContext("2d")!.putImageData(new ImageData(opaque, width), 0, 0);
  return canvas;
}

/** The learner's program, and the shaders that it is to draw with. */
export interface Attempt {
  wire: Wire;
  pipelines: Pipeline[];
  /** The lesson's text before and after, if it was compiled here. */
  lesson?: readonly [string, string];
}

/** Gives a function that grades an attempt, or says that it does not compile. */
export function watchExercise(
  wires: Wire[],
  { grading, stills }: Content,
  live: LiveLesson,
): (attempt?: Attempt) => void {
  const renewMoment = stills.length ? offerMoments(live, stills) : undefined;
  const [own, solution, ...mistakes] = wires as [Wire, ...Wire[]];
  // On the solution's canvas, so that the attempt cannot choose how closely it is looked at.
  const { size, antialias } = (solution ?? own).program;
  const targets = Promise.all(stills.map((each) => Promise.all(each.map(decoded))));
  const renderers = new Map<Wire, Renderer>();
  let [gl, due]: [WebGL2RenderingContext | null, number] = [null, 0];

  function show(lines: string[], isSolved = false, ...pictures: HTMLElement[]): void {
    byId("verdict").replaceChildren(make("span", {}, lines.filter(Boolean).join("\n")), ...pictures);
    byId("verdict").classList.toggle("solved", isSolved);
    if (isSolved) record({ isSolved });
  }

  function rendererOf(wire: Wire): Renderer {
    if (!gl || gl.isContextLost()) renderers.clear();
    gl = renderers.size ? gl : contextOf(make("canvas"));
    if (!gl) throw new Error(tr("A verdict needs WebGL 2."));
    renderers.set(
      wire,
      renderers.get(wire) ?? new Renderer(gl, { ...wire, program: { ...wire.program, size, antialias } }),
    );
    return renderers.get(wire)!;
  }

  async function grade(
    { wire, ...attempt }: Attempt,
    { tolerances, advice, wrong }: Content["grading"] & {},
  ): Promise<void> {
    for (const [earlier, renderer] of renderers) {
      if (earlier !== wire && !wires.includes(earlier) && renderers.delete(earlier)) renderer.delete();
    }
    const lessons: Lessons = {
      ...attempt,
      stills: await targets,
      starter: rendererOf(own),
      own: rendererOf(wire),
      solution: solution && rendererOf(solution),
      mistakes: mistakes.map((wire, at) => ({ renderer: rendererOf(wire), text: wrong[at]! })),
    };
    const marks = tolerances.map((tolerance, part) => markOf(lessons, part, tolerance));
    const failures = marks.flatMap((mark) => mark.failure ?? []);
    const failure = failures.find((each) => !each.isUnchecked) ?? failures[0];
    if (!failure) return show([tr("✓ Solved")], true);
    const sign = ({ failure }: Mark) => (!failure ? "✓" : failure.isUnchecked ? "?" : "✗");
    const parts = marks.map((mark) => mark.name && `${sign(mark)} ${live.words(mark.name)}`).join("  ");
    const heading = failure.isUnchecked ? tr("Cannot be checked here") : tr("Not yet solved");
    const reason = failure.reason();
    show(
      [
        `${heading} · ${translated(failure.when)}`,
        parts,
        translated(typeof reason === "number" ? advice[reason]! : reason),
      ],
      false,
      ...failure.pictures.map((picture, at) => thumbnail(picture, [tr("Yours"), tr("Target"), tr("Difference")][at]!)),
    );
  }

  return (attempt) => {
    if (attempt) renewMoment?.();
    if (!grading) return;
    clearTimeout(due);
    show(attempt ? [tr("Checking…")] : [tr("Not yet solved")]);
    const fail = (error: Error) => show([tr("Not yet solved"), translated(wordingOf(error))]);
    if (attempt) due = setTimeout(() => grade(attempt, grading).catch(fail), DELAY_MS);
  };
}
