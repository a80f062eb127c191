// The list of edits that are in no editor: those that Restore replaced, and those made in another export.

import { byId, make, setText } from "../dom";
import { language, tr } from "../words/language";
import type { SavedEdit } from "./saved";

type Action = (key: string, edit: SavedEdit) => void;

export function listEarlier(edits: [string, SavedEdit][], bringBack: Action, forget: Action): void {
  const entries = edits.map(([key, edit]) => {
    const button = (label: string, action: Action) =>
      make("button", { type: "button", onclick: () => action(key, edit) }, label);
    const when = new Date(edit.time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const caption = make("span", { className: "faint" }, `${edit.name} · ${when}`);
    const buttons = [button(tr("Bring back"), bringBack), button(tr("Delete"), forget)];
    return make("div", {}, make("p", { className: "row" }, caption, ...buttons), make("pre", {}, edit.text));
  });
  byId("earlier").hidden = !edits.length;
  setText(byId("earlier-count"), tr("Earlier edits ({count})", { count: edits.length }));
  byId("earlier-edits").replaceChildren(...entries);
}
