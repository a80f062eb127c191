// A lesson's text, which lies over the canvas as text.

import type { Label, Wire } from "../../program/types";
import { hasMatrix, laidOut } from "../../runtime/text";
import type { Values } from "../../runtime/values";
import { make, setText } from "../dom";
import type { OwnWords } from "../words/own-words";

const LEGIBLE_PIXELS = 11; // Text shrinks with the picture, but no further than this.

export class Captions {
  private readonly layer = make("div", { className: "captions" });
  private all: { label: Label; copy: number; element: HTMLElement }[] = [];
  private wire?: Wire;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly words: OwnWords,
  ) {}

  private makeFor(wire: Wire): void {
    this.wire = wire;
    this.all = wire.program.labels.flatMap((written) => {
      const label = { ...written, text: this.words.template(written.text) };
      const className = hasMatrix(label.text, wire) ? "grid" : "";
      return Array.from({ length: label.copies }, (_, copy) => ({ label, copy, element: make("span", { className }) }));
    });
    this.layer.replaceChildren(...this.all.map((each) => each.element));
    if (this.all.length) this.canvas.after(this.layer);
  }

  show(values: Values): void {
    if (values.wire !== this.wire) this.makeFor(values.wire);
    if (!this.all.length) return;
    const [width = 1, height = 1] = values.input("resolution");
    for (const { label, copy, element } of this.all) {
      const own = (expr: number) => values.get(expr).row(copy, label.copies);
      element.hidden = !own(label.visible)[0];
      if (element.hidden) continue;
      const [[x = 0, y = 0], [size = 0], [red = 0, green = 0, blue = 0, alpha]] = [
        own(label.centre),
        own(label.size),
        own(label.colour),
      ];
      setText(element, laidOut(label.text, values, copy, label.copies).replace(/\n+$/, ""));
      Object.assign(element.style, {
        left: `${(100 * x) / width}%`,
        top: `${(100 * y) / height}%`,
        fontSize: `max(${(100 * size) / width}cqw, ${Math.min(size, LEGIBLE_PIXELS)}px)`,
        color: `rgb(${255 * red} ${255 * green} ${255 * blue} / ${alpha})`,
      });
    }
  }
}
