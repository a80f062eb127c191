// The variables and the uniforms of one copy of one object.

import type { Expr, Pairs, Program } from "../../program/types";
import { texturesOf } from "../../render/textures";
import { SECOND } from "../../runtime/player";
import { formatNumber, formatValue } from "../../runtime/text";
import { byId, make } from "../dom";
import type { LiveLesson } from "../running/live";
import { tr } from "../words/language";
import { followWhileShown } from "./following";
import { offerViews, showColourUnderPointer } from "./views";

export function addInspector(live: LiveLesson): void {
  const [chooser, copy] = [byId<HTMLSelectElement>("object"), byId<HTMLInputElement>("copy")];
  let listed: Program | undefined;
  offerViews(live);
  showColourUnderPointer(live);

  function refresh(): void {
    const { program } = live.screen.player.wire;
    const { objects, passes, textures } = program;
    const drawn = passes
      .filter((pass) => !pass.target.face)
      .flatMap((pass) => pass.draws.map((draw) => ({ pass, draw })));
    if (listed !== program) {
      const options = drawn.map(({ pass, draw }) => {
        const targets = texturesOf(pass.target).map((number) => textures[number]!.name);
        const stored = draw.feedback.map(({ attribute }) => attribute);
        return make("option", {}, [objects[draw.object]!.label || tr("the lesson"), ...targets, ...stored].join(" → "));
      });
      chooser.replaceChildren(...options);
      listed = program;
    }
    const seenBy = (number: number | null): Pairs<Expr> =>
      number === null ? [] : [...seenBy(objects[number]!.parent), ...objects[number]!.values];
    const { values, wire, time, pointer } = live.screen.player;
    const { object = 0, copies = 1, uniforms = [], streams = [] } = drawn[chooser.selectedIndex]?.draw ?? {};
    copy.max = `${copies - 1}`;
    copy.parentElement!.hidden = copies === 1;
    const shown = (expr: Expr): string => {
      const row = values.get(expr).row(Math.min(Math.max(Math.floor(copy.valueAsNumber) || 0, 0), copies - 1), copies);
      const [{ type }, side] = [wire.nodes[expr]!, Math.sqrt(row.length)];
      if (!type.startsWith("mat")) return /texture|cube/.test(type) ? textures[row[0]!]!.name : formatValue(row, type);
      const line = (at: number) =>
        Array.from(
          row.filter((_, cell) => cell % side === at),
          (cell) => formatNumber(cell, 2).padStart(7),
        );
      return Array.from({ length: side }, (_, at) => line(at).join("")).join("\n");
    };
    const table = (title: string, rows: string[][]) =>
      make(
        "table",
        {},
        make("caption", {}, title),
        ...rows.map(([name = "", text = ""]) => make("tr", {}, make("th", {}, name), make("td", {}, text))),
      );
    const inputs = { time: [time / SECOND], resolution: values.input("resolution"), mouse: pointer };
    const variables = [
      ...Object.entries(inputs).map(([name, numbers]) => [name, formatValue(Float64Array.from(numbers), "row")]),
      ...[...new Map(seenBy(object))].map(([name, expr]) => [name, shown(expr)]),
    ];
    const used = [...uniforms, ...streams]
      .filter((binding) => binding.type)
      .map(({ path, value }) => [path, shown(value)]);
    byId("values").replaceChildren(table(tr("Variables"), variables), table(tr("Uniforms"), used));
  }

  chooser.onchange = copy.oninput = refresh;
  followWhileShown(live, byId("inspector"), refresh);
}
