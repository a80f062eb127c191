// A pointer that the keyboard moves, so that whatever a mouse can turn, drag or click, keys can too.

import type { Point } from "../../program/types";
import type { Player } from "../../runtime/player";
import { byId, make } from "../dom";
import { tr } from "../words/language";
import type { LiveLesson } from "./live";

const STEPS_ACROSS = 40;
const WAYS: Point[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

let offered = 0;

export function offerKeyPointer(live: LiveLesson, stage = byId("stage")): void {
  const [cross, help] = [make("i"), make("p", { id: `key-help-${++offered}` })];
  const layer = make("div", { className: "key-pointer", hidden: true }, cross, help);
  let [size, point, codes]: [Point, Point, string[]] = [[0, 0], [0, 0], []];
  live.screen.canvas.after(layer);
  live.screen.canvas.setAttribute("aria-describedby", help.id);
  live.forEachProgram(() => {
    // The lesson's own keys come first.
    const hasArrows = ["Left", "Right", "Up", "Down"].some((name) => live.program.keys.includes(name));
    codes = hasArrows ? ["KeyJ", "KeyL", "KeyI", "KeyK"] : ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
    help.textContent = tr("{keys} move the pointer, and drag with Shift. Enter clicks; + and − turn the wheel.", {
      keys: hasArrows ? "I J K L" : "← ↑ ↓ →",
    });
    if (`${size}` === `${live.program.size}`) return;
    size = live.program.size;
    point = [size[0] / 2, size[1] / 2];
    cross.removeAttribute("style");
  });

  const release = () => live.screen.player.isDown && live.send((player) => player.release(point));

  function eventFor({ key, code, shiftKey }: KeyboardEvent): ((player: Player) => void) | undefined {
    const [way, notches, from] = [WAYS[codes.indexOf(code)], { "+": 1, "=": 1, "-": -1 }[key], point];
    if (way) {
      const along = (axis: 0 | 1) =>
        Math.min(Math.max(from[axis] + (way[axis] * size[0]) / STEPS_ACROSS, 0), size[axis] - 1);
      point = [along(0), along(1)];
      Object.assign(cross.style, { left: `${(100 * point[0]) / size[0]}%`, top: `${(100 * point[1]) / size[1]}%` });
    } else if (!notches && (key !== "Enter" || live.program.keys.includes("Enter"))) return undefined;
    return (player) => {
      if (!notches && (shiftKey || !way) && !player.isDown) player.press(from);
      player.move(point);
      if (notches) player.wheel(notches);
    };
  }

  // Only the keyboard's own focus counts, so after a click the arrows still belong to whatever had them.
  stage.addEventListener("focusin", ({ target }) => {
    layer.hidden = target !== live.screen.canvas || !live.screen.canvas.matches(":focus-visible");
  });
  stage.addEventListener("focusout", () => {
    if (!layer.hidden) release();
    layer.hidden = true;
  });
  stage.addEventListener("keydown", (event) => {
    const happen = !layer.hidden && !event.ctrlKey && !event.altKey && !event.metaKey && eventFor(event);
    if (!happen) return;
    event.preventDefault();
    live.send(happen);
    live.present();
  });
  stage.addEventListener("keyup", ({ key }) => !layer.hidden && ["Shift", "Enter"].includes(key) && release());
}
