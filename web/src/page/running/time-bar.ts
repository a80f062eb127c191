import { SECOND } from "../../runtime/player";
import { byId, setText } from "../dom";
import { tr } from "../words/language";
import type { LiveLesson } from "./live";

export function addTimeBar(live: LiveLesson): void {
  byId("pause").onclick = () => live.pause(!live.isPaused);
  byId("step").onclick = () => live.step();
  byId("reset").onclick = () => live.reset();
  let shown = "";
  live.onChange(() => {
    const seconds = (live.screen.player.time / SECOND).toFixed(live.isPaused ? 3 : 1);
    if (seconds === shown) return;
    shown = seconds;
    setText(byId("pause"), live.isPaused ? tr("Play") : tr("Pause"));
    setText(byId("time"), live.isAnimated ? `${seconds} s` : "");
  });
}
