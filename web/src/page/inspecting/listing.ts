// The WebGL tab: the twin of runner/player/runtime/listing.py.

import type { Hole } from "../../program/types";
import type { Values } from "../../runtime/values";
import type { Content } from "../content";
import { byId, make, setText } from "../dom";
import { codeLine } from "../reading/code";
import type { LiveLesson, Playable } from "../running/live";
import { tr, translated } from "../words/language";
import { followWhileShown } from "./following";

const KEYWORDS = /\b(const|let|function|return|for|if|else|new|of)\b/;

function filled({ value, names }: Hole, values: Values): string {
  const numbers = Array.from(values.get(value).row(), (each) =>
    String(Number.isInteger(each) ? each : Number(Number(each.toFixed(7)).toPrecision(5))),
  );
  return numbers.map((each) => new Map(names).get(each) ?? each).join(", ");
}

function coloured(code: string): (Node | string)[] {
  return code.split(KEYWORDS).map((part, at) => (at % 2 ? make("span", { className: "token keyword" }, part) : part));
}

/** The lines are made once, and only their numbers change, so a selection lasts while they do. */
function rowOf({ pieces, remark, shown }: Content["listing"][number]): [HTMLElement, (values: Values) => void] {
  const holes = new Map(
    pieces
      .filter((each) => typeof each !== "string")
      .map((each) => [each, make("span", { className: "token number hole" })]),
  );
  const code = pieces.map((each) => (typeof each === "string" ? each : "0")).join("");
  const comment =
    remark && make("span", { className: "token comment" }, `${code.trim() ? "  " : ""}// ${translated(remark)}`);
  const parts = pieces.flatMap((each) => (typeof each === "string" ? coloured(each) : holes.get(each)!));
  const row = codeLine(code.search(/[^ ]|$/), ...parts, comment, "\n");
  const follow = (values: Values) => {
    row.hidden = shown !== null && !values.number(shown);
    if (!row.hidden) for (const [hole, element] of holes) setText(element, filled(hole, values));
  };
  return [row, follow];
}

export function addListing(live: LiveLesson): void {
  const panel = byId("listing");
  const note = make(
    "p",
    { className: "aside" },
    tr("These calls are those of the lesson as it was written, so their numbers stand still for now."),
  );
  let [listed, rows]: [Playable | undefined, ReturnType<typeof rowOf>[]] = [undefined, []];
  followWhileShown(live, panel, () => {
    const isFirst = listed !== live.own;
    if (isFirst) [listed, rows] = [live.own, live.own.listing!.map(rowOf)];
    if (isFirst) panel.replaceChildren(note, make("pre", {}, ...rows.map(([row]) => row)));
    note.hidden = live.screen.player.wire === live.own.wire;
    if (note.hidden) for (const [, follow] of rows) follow(live.screen.player.values);
    // Setting up takes pages, and the numbers that change come after it.
    if (isFirst) panel.querySelector(":not([hidden]) > .hole")?.scrollIntoView({ block: "center" });
  });
}
