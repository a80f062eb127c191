// The line that puts this lesson in a blog.

import type { Program } from "../../program/types";
import { byId, make, setText } from "../dom";
import { tr } from "../words/language";

export function offerEmbedding({ size: [width, height], controls, keys }: Program): void {
  const [line, button] = [byId<HTMLInputElement>("embed-line"), byId("embed-copy")];
  const wide = Math.min(Math.max(width, 320), 720);
  const below = 56 * Math.ceil((controls.length + +!!keys.length) / (wide < 560 ? 1 : 2));
  const frame = make("iframe", {
    title: document.title,
    width: `${wide}`,
    height: `${Math.round((wide * height) / width) + below + 24}`,
  });
  frame.style.cssText = "border: 0; max-width: 100%";
  frame.src = new URL("?embed", location.href).href;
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
