// A try puts its variant in the main picture's place, until it is taken back or another is applied.

import { wordingOf } from "../../program/fault";
import type { Player } from "../../runtime/player";
import { byId, make, say, setText } from "../dom";
import type { LiveLesson, Playable } from "../running/live";
import { tr, translated } from "../words/language";

export function addTries(live: LiveLesson, tries: Map<HTMLElement, Playable>): void {
  /** What played before the try, and how the reader had left it. */
  let before: [Playable, Player];

  const isTrying = () => [...tries.values()].includes(live.playing);
  // A try stays while one reads on, so a badge on the picture says so, and takes it back.
  byId("try-badge").onclick = takeBack;
  live.forEachProgram(() => {
    byId("try-badge").hidden = !isTrying();
  });

  /** What the reader did meanwhile is kept, unless the try's steps had started the lesson afresh. */
  function takeBack(): void {
    const [lesson, player] = before;
    live.swap(lesson, live.playing.steps?.length ? [player] : [player, live.screen.player]);
  }

  function apply(playable: Playable): void {
    if (isTrying()) takeBack();
    before = [live.playing, live.screen.player];
    live.swap(playable, playable.steps?.length ? [] : [live.screen.player]);
  }

  for (const [element, playable] of tries) {
    const button = make("button", { type: "button" });
    const fault = make("p", { className: "aside", role: "alert", hidden: true });
    element.append(button, fault);
    button.onclick = () => {
      try {
        if (live.playing === playable) takeBack();
        else apply(playable);
      } catch (error) {
        say(fault, translated(wordingOf(error)));
      }
    };
    live.forEachProgram(() => {
      const isApplied = element.classList.toggle("applied", live.playing === playable);
      setText(button, isApplied ? tr("Take it back") : tr("Try it"));
    });
  }
}
