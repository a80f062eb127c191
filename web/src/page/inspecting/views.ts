// The Inspector's other views of the frame, and the colour under the pointer.

import { PICTURE, viewNames } from "../../render/views";
import { VALUE } from "../../trace/pictures";
import { byId, make, say, setText } from "../dom";
import type { LiveLesson } from "../running/live";
import { tr } from "../words/language";
import { followWhileShown } from "./following";

function titleOf(view: string): string {
  const titles: Record<string, string> = {
    picture: tr("Picture"),
    wireframe: tr("Wireframe"),
    depth: tr("Depth"),
    pick: tr("Pick buffer"),
  };
  if (view.startsWith(VALUE)) return view;
  return titles[view] ?? tr("Target: {target}", { target: view.slice("target:".length) });
}

/** A view stays while one reads on, so a badge on the picture names it, and takes it away. */
export function offerViews(live: LiveLesson): void {
  const [choices, badge] = [byId("views").lastElementChild!, byId("view-badge")];
  const show = (view: string) => {
    live.screen.view = view;
    live.present();
  };
  const choice = (view: string) => {
    const input = make("input", {
      type: "radio",
      name: "view",
      checked: view === live.screen.view,
      onchange: () => show(view),
    });
    return make("label", {}, input, titleOf(view));
  };
  let [program, view]: [object?, string?] = [];
  badge.onclick = () => show(PICTURE);
  live.onChange(() => {
    const { player, view: shown } = live.screen;
    if (program === player.wire.program && view === shown) return;
    const names = viewNames(player.wire.program);
    if (program !== player.wire.program) choices.replaceChildren(...names.map(choice));
    for (const [at, input] of choices.querySelectorAll("input").entries()) input.checked = names[at] === shown;
    [program, view] = [player.wire.program, shown];
    say(badge, view === PICTURE ? "" : `${titleOf(view)} ✕`);
  });
}

export function showColourUnderPointer(live: LiveLesson): void {
  const [swatch, words] = [...byId("under-pointer").children] as [HTMLElement, HTMLElement];
  let pen: CanvasRenderingContext2D | undefined;
  let isPointedAt = false;
  const refresh = followWhileShown(live, byId("inspector"), () => {
    swatch.hidden = !isPointedAt;
    if (!isPointedAt) return setText(words, tr("Point at the picture to read a colour."));
    const { canvas, player } = live.screen;
    const [x, y] = player.pointer;
    const scale = canvas.width / player.wire.program.size[0];
    // The canvas itself is read, so that it is the colour of whichever view is shown.
    pen ??= make("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true })!;
    pen.clearRect(0, 0, 1, 1);
    pen.drawImage(canvas, Math.floor(x * scale), Math.floor(y * scale), 1, 1, 0, 0, 1, 1);
    const levels = [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
    const code = `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
    swatch.style.background = code;
    setText(
      words,
      `(${Math.floor(x)}, ${Math.floor(y)})  ${code}  vec3(${levels.map((level) => (level / 255).toFixed(2)).join(", ")})`,
    );
  });
  for (const type of ["pointermove", "pointerdown", "keydown"]) {
    byId("stage").addEventListener(type, ({ target }) => {
      isPointedAt ||= target === live.screen.canvas;
      refresh();
    });
  }
}
