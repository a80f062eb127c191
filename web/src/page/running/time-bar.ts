import { SECOND } from "../../runtime/player";
import { byId, setText } from "../dom";
import { tr } from "../words/language";
import type { LiveLesson } from "./live";

export function offerPause(live: LiveLesson, button: HTMLElement): void {
  button.onclick = () => live.pause(!live.isPaused);
  live.follow(
    () => live.isPaused,
    (isPaused) => setText(button, isPaused ? tr("Play") : tr("Pause")),
  );
}

export function addTimeBar(live: LiveLesson): void {
  offerPause(live, byId("pause"));
  byId("step").onclick = () => live.step();
  byId("reset").onclick = () => live.reset();
  const clock = byId("time").appendChild(new Text());
  live.follow(
    () => (live.isAnimated ? `${(live.screen.player.time / SECOND).toFixed(live.isPaused ? 3 : 1)} s` : ""),
    (time) => clock.replaceData(0, clock.length, time),
  );
}
