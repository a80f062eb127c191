// Values as text, digit for digit as Python writes them.

import type { Template } from "../program/types";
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

export function filled(template: Template, values: Values): string {
  const pieces = template.map((piece) =>
    typeof piece === "string"
      ? piece
      : formatValue(values.get(piece.value).row(), values.wire.nodes[piece.value]!.type, piece.decimals),
  );
  return pieces.join("");
}
