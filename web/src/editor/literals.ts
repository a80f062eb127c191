// The numbers and colours in a line that can be changed in place: the twin of runner/jobs/assistance/literals.py.

import { every, patterns, vocabulary } from "./vocabulary";

export function numberAt(line: string, column: number) {
  for (const { 1: digits, 2: suffix, index } of every(patterns.number, line)) {
    if (!digits || suffix || digits.length >= 16) continue;
    const [start, end] = [index - Number(!!line.slice(0, index).match(patterns.ends_in_sign)), index + digits.length];
    if (column < start || column > end) continue;
    const [text, fraction] = [line.slice(start, end), digits.split(".")[1]];
    const decimals = fraction === undefined ? 0 : fraction.length || 1;
    /** A step is one in its last digit. A float stays a float, since GLSL ES never takes an int for one. */
    const moved = (steps: number) => {
      const value = (Math.round(Number(text) * 10 ** decimals) + steps) / 10 ** decimals;
      return (value < 0 && line[start - 1] === "-" ? " " : "") + value.toFixed(decimals);
    };
    return { start, text, moved };
  }
  return null;
}

const asByte = (share: string) =>
  Math.round(Number(share) * 255)
    .toString(16)
    .padStart(2, "0");
const asShare = (byte: string) => (Number.parseInt(byte, 16) / 255).toFixed(3).replace(/0{1,2}$/, "");

export function coloursIn(line: string) {
  return every(patterns.colour, line).flatMap(({ 0: whole, 1: hexadecimal, 2: numbers, 3: name, index }) => {
    const text = hexadecimal ?? numbers ?? name!;
    let digits: unknown;
    if (hexadecimal) digits = text.length === 7 ? text.slice(1) : text.slice(1).replace(/./g, "$&$&");
    else if (!line.slice(0, index).match(patterns.about_colour)) return [];
    else digits = numbers ? numbers.split(",").map(asByte).join("") : vocabulary.colours[text];
    if (typeof digits !== "string") return [];
    /** It is written as it was, except that a name gives way to digits. */
    const changed = (picked: string) =>
      numbers ? picked.match(/../g)!.map(asShare).join(", ") : hexadecimal ? `#${picked}` : `"#${picked}"`;
    return [{ start: index + whole.length - text.length, text, digits: digits.toLowerCase(), changed }];
  });
}
