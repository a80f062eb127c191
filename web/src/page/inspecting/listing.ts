// The WebGL tab: the twin of runner/player/runtime/listing.py.

import type { Content, Editor, MakeEditor } from "../content";
import { byId } from "../dom";
import type { LiveLesson } from "../running/live";
import { translated } from "../words/language";

const REFRESH_MS = 250;

export function addListing(live: LiveLesson, lines: Content["listing"]): void {
  let editor: Editor | undefined;
  let isDue = false;

  function refresh(): void {
    isDue = false;
    if (byId("listing").hidden || getSelection()?.toString()) return;
    const { values } = live.screen.player;
    const written = lines
      .filter(({ shown }) => shown === null || values.number(shown))
      .map(({ pieces, remark }) => {
        const parts = pieces.map((piece) => {
          if (typeof piece === "string") return piece;
          const numbers = Array.from(values.get(piece.value).row(), (each) =>
            String(Number.isInteger(each) ? each : Number(Number(each.toFixed(7)).toPrecision(5))),
          );
          return numbers.map((each) => new Map(piece.names).get(each) ?? each).join(", ");
        });
        const code = parts.join("");
        return remark ? `${code}${code.trim() ? "  " : ""}// ${translated(remark)}` : code;
      });
    const { lessonRunEditor } = globalThis as unknown as { lessonRunEditor?: MakeEditor };
    if (!lessonRunEditor) return;
    editor ??= lessonRunEditor(byId("listing"), { name: "WebGL", text: "", language: "clike" });
    editor.setText(written.join("\n"));
  }

  addEventListener("tabchange", refresh);
  addEventListener("arrival", refresh);
  live.onChange(() => {
    if (byId("listing").hidden || isDue) return;
    isDue = true;
    setTimeout(refresh, REFRESH_MS);
  });
}
