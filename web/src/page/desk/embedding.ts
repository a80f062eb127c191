// The line that puts this lesson in a blog.

import type { Program } from "../../program/types";
import { byId, make, setText } from "../dom";
import { language, tr } from "../words/language";

const [BAR, ROW, MOST_ROWS, TALLEST_PICTURE] = [44, 38, 4, 400];

/** An embed fits any frame, so this size only has to be a pleasant one. */
export function offerEmbedding({ size: [width, height], controls, keys }: Program): void {
  const [line, button] = [byId<HTMLInputElement>("embed-line"), byId("embed-copy")];
  const wide = Math.round(Math.min(Math.max((TALLEST_PICTURE * width) / height, 360), 640));
  const rows = Math.min(controls.filter((each) => each.kind !== "key").length + +!!keys.length, MOST_ROWS);
  const frame = make("iframe", {
    title: document.title,
    width: `${wide}`,
    height: `${Math.round(Math.min((wide * height) / width, TALLEST_PICTURE)) + BAR + ROW * rows}`,
  });
  frame.style.cssText = "border: 0; max-width: 100%";
  frame.src = new URL(`?embed&lang=${language}`, location.href).href;
  line.value = frame.outerHTML;
  line.onfocus = () => line.select();
  button.onclick = async () => {
    line.select();
    const isCopied = await navigator.clipboard?.writeText(line.value).then(
      () => true,
      () => false,
    );
    setText(button, isCopied ? tr("Copied") : tr("Press Ctrl+C"));
  };
}
