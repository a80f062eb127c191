import { SECOND } from "../../runtime/player";
import { byId, setText } from "../dom";
import { tr } from "../words/language";
import type { LiveLesson } from "./live";

export function addTimeBar(live: LiveLesson): void {
  byId("pause").onclick = () => live.pause(!live.isPaused);
  byId("step").onclick = () => live.step();
  byId("reset").onclick = () => live.reset();
  // This runs in every frame, where even reading the document is dear.
  const clock = byId("time").appendChild(new Text());
  let shown = "";
  let wasPaused: boolean | undefined;
  live.onChange(() => {
    const { isPaused } = live;
    const time = live.isAnimated ? `${(live.screen.player.time / SECOND).toFixed(isPaused ? 3 : 1)} s` : "";
    if (time !== shown) clock.data = time;
    if (isPaused !== wasPaused) setText(byId("pause"), isPaused ? tr("Play") : tr("Pause"));
    [shown, wasPaused] = [time, isPaused];
  });
}
