// A handout has only stills of its solution, so the learner's lesson is brought to the moment that one of them shows.

import { when } from "../../steps/frames";
import { byId, make } from "../dom";
import type { LiveLesson } from "../running/live";
import { tr, translated } from "../words/language";

const OF_THE_SCREEN = ["(player).resolution", "(player).pixel_ratio"];

/** Gives a function to call after an edit, since the same steps may then lead elsewhere. */
export function offerMoments(live: LiveLesson, stills: string[][]): () => void {
  const { checks } = live.program;
  const moments = checks
    .flatMap((check, part) => check.compared.map((number, at) => ({ check, part, number, still: stills[part]![at]! })))
    .filter(({ still }, at, all) => all.findIndex((each) => each.still === still) === at);
  const areOfOnePart = moments.every(({ check }) => check === checks[0]);
  const options = moments.map(({ check, number }) =>
    make(
      "option",
      {},
      areOfOnePart ? translated(when(check, number)) : `${live.words(check.name)} · ${translated(when(check, number))}`,
    ),
  );
  const image = document.querySelector<HTMLImageElement>("#stage img")!;
  const chooser = make(
    "select",
    { id: "moment", ariaLabel: tr("The target's moment"), hidden: moments.length < 2 },
    ...options,
  );
  const back = make("button", { id: "to-moment", type: "button" }, tr("Show both at one moment"));
  byId("time").after(chooser);
  image.after(back);

  let [held, wasHeld]: [string | undefined, boolean] = [undefined, true];
  let followed = live.own;
  function state(): string {
    const { values, wire } = live.screen.player;
    const own = wire.program.pictured.filter((variable) => !OF_THE_SCREEN.includes(wire.nodes[variable]!.key!));
    return own.map((variable) => values.get(variable).data.join()).join();
  }
  function go(): void {
    const { part, number, still } = moments[chooser.selectedIndex]!;
    image.src = still;
    if (live.playing !== live.own) live.swap(live.own);
    if (live.isAnimated) live.pause(true);
    live.act((screen) => {
      screen.replay(live.program.checks[part]!.steps.slice(0, number));
      held = state();
    });
  }
  live.onChange(() => {
    const isHeld = (live.isPaused || !live.isAnimated) && state() === held;
    if (back.hidden !== isHeld) back.hidden = isHeld;
    if (live.playing === followed) wasHeld = isHeld;
  });
  chooser.onchange = back.onclick = go;
  go();
  return () => {
    followed = live.own; // Another program has other variables, so what counts is where the last one was.
    if (wasHeld) go();
  };
}
