// An exercise's hints, and its verdict.

import type { Pipeline, Wire } from "../program/types";
import { contextOf, Renderer } from "../render/renderer";
import { firstDifference } from "../steps/grading";
import { byId, setText } from "./dom";

const DELAY_MS = 250;

export function offerHints(): void {
  const [hints, button] = [[...document.querySelectorAll<HTMLElement>(".hint")], document.getElementById("next-hint")];
  if (!button) return;
  const follow = () => {
    const next = hints.findIndex((hint) => hint.hidden);
    button.hidden = next < 0;
    setText(button, `Show hint ${next + 1} of ${hints.length}`);
  };
  button.onclick = () => {
    hints.find((hint) => hint.hidden)!.hidden = false;
    follow();
  };
  follow();
}

/** Gives a function that grades the shaders, or says that they do not compile. */
export function watchExercise([attempt, solution]: Wire[]): (pipelines?: Pipeline[]) => void {
  let renderers: [Renderer, Renderer] | undefined;
  let due = 0;

  function show(verdict: string, isSolved = false): void {
    setText(byId("verdict"), verdict);
    byId("verdict").classList.toggle("solved", isSolved);
  }

  function grade(pipelines: Pipeline[], own: Wire, wanted: Wire): void {
    try {
      if (!renderers || renderers[0].gl.isContextLost()) {
        const gl = contextOf(document.createElement("canvas"));
        if (!gl) {
          show("A verdict needs WebGL 2.");
          return;
        }
        // On the solution's canvas, so that the attempt cannot choose how closely it is looked at.
        const { size, antialias } = wanted.program;
        renderers = [
          new Renderer(gl, { ...own, program: { ...own.program, size, antialias } }),
          new Renderer(gl, wanted),
        ];
      }
      renderers[0].use(pipelines);
      const difference = firstDifference(...renderers);
      show(difference ? `Not yet solved\n${difference}` : "✓ Solved", !difference);
    } catch (error) {
      show(`Not yet solved\n${(error as Error).message}`);
    }
  }

  return (pipelines) => {
    if (!attempt || !solution) return;
    clearTimeout(due);
    show(pipelines ? "Checking…" : "Not yet solved\nA shader has an error.");
    if (pipelines) due = setTimeout(() => grade(pipelines, attempt, solution), DELAY_MS);
  };
}
