// Values as text, digit for digit as Python writes them.

import type { Template, Wire } from "../program/types";
import type { Values } from "./values";

function fixed(number: number, decimals: number): string {
  if (!Number.isFinite(number)) return Number.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf";
  if (Math.abs(number) >= 1e21) return BigInt(number) + (0).toFixed(decimals).slice(1);
  // `toFixed` rounds a tie away from zero, where Python takes the even digit.
  const tie = new RegExp(`^(-?\\d+\\.\\d{${decimals}})50*$`).exec(number.toFixed(100))?.[1]?.replace(/\.$/, "");
  return (tie && /[02468]$/.test(tie) ? tie : number.toFixed(decimals)).replace(/^-(?=[0.]+$)/, "");
}

export function formatNumber(number: number, decimals: number | null = null): string {
  return decimals === null ? fixed(number, 3).replace(/\.?0+$/, "") : fixed(number, decimals);
}

export function formatValue(row: Float64Array, type: string, decimals: number | null = null): string {
  if (type === "bool" && decimals === null) return String(!!row[0]);
  const side = Math.sqrt(row.length);
  const parts = type.startsWith("mat")
    ? Array.from({ length: side }, (_, at) => formatValue(row.subarray(at * side, (at + 1) * side), "row", decimals))
    : Array.from(row, (number) => formatNumber(number, decimals));
  return row.length === 1 ? parts[0]! : `(${parts.join(", ")})`;
}

/** Fills in a template's fields. A matrix is written as its columns, one after another. */
export function filled(template: Template, values: Values, copy = 0, of = 1): string {
  const pieces = template.map((piece) =>
    typeof piece === "string"
      ? piece
      : formatValue(values.get(piece.value).row(copy, of), values.wire.nodes[piece.value]!.type, piece.decimals),
  );
  return pieces.join("");
}

/** Puts a template into the reader's language. */
export type Reword = (template: Template) => Template;

/** A handler's message, with its values as they were when it was said. */
export function noticeOf(template: Template, values: Values): (reworded?: Reword) => string {
  const said = new Map(template.map((piece) => [piece, filled([piece], values)]));
  return (reworded) => (reworded?.(template) ?? template).map((piece) => said.get(piece) ?? piece).join("");
}

/** A template with a matrix needs letters of one width. */
export function hasMatrix(template: Template, { nodes }: Wire): boolean {
  return template.some((piece) => typeof piece !== "string" && nodes[piece.value]!.type.startsWith("mat"));
}

const cellsOf = (text: string) => [...text].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 2 : 1), 0);

function matrixRows(value: Float64Array, decimals: number | null): string[] {
  const [side, cells] = [Math.sqrt(value.length), Array.from(value, (number) => formatNumber(number, decimals))];
  const columns = Array.from({ length: side }, (_, at) => cells.slice(at * side, (at + 1) * side));
  const aligned = columns.map((own) => own.map((cell) => cell.padStart(Math.max(...own.map(cellsOf)))));
  return columns.map((_, row) => `[ ${aligned.map((own) => own[row]).join("  ")} ]`);
}

/** Fills in a template, with a matrix as aligned rows and the rest of its line beside the middle one. */
export function laidOut(template: Template, values: Values, copy = 0, of = 1): string {
  const lines: string[][][] = [[]]; // Each is blocks side by side, and a block is rows of one width.
  for (const piece of template) {
    if (typeof piece !== "string" && hasMatrix([piece], values.wire)) {
      lines.at(-1)!.push(matrixRows(values.get(piece.value).row(copy, of), piece.decimals));
    } else {
      const [first = "", ...others] = filled([piece], values, copy, of).split("\n");
      lines.at(-1)!.push([first]);
      lines.push(...others.map((text) => [[text]]));
    }
  }
  const rows = lines.flatMap((blocks) => {
    const length = Math.max(1, ...blocks.map((block) => block.length));
    return Array.from({ length }, (_, number) =>
      blocks.map((block) => block[number - ((length - block.length) >> 1)] ?? " ".repeat(cellsOf(block[0]!))).join(""),
    );
  });
  return rows.join("\n");
}
