// The shaders that a lesson has in itself, as "fragment: |" and the lines under that.

export interface Block {
  /** The number of its first line, from 0, and of the line after its last. */
  from: number;
  to: number;
  indent: number;
  text: string;
}

const HEAD = /^([ -]*)(?:vertex|fragment|common): +\|[-+]?\s*(?:#.*)?$/;
const indentOf = (line: string) => line.search(/[^ ]|$/);

export function blocksIn(yaml: string): Block[] {
  const lines = yaml.split("\n");
  return lines.flatMap((line, at) => {
    const margin = HEAD.exec(line)?.[1]?.length;
    if (margin === undefined) return [];
    let to = at + 1;
    for (let next = to; next < lines.length && (!lines[next]!.trim() || indentOf(lines[next]!) > margin); next++) {
      if (lines[next]!.trim()) to = next + 1;
    }
    const own = lines.slice(at + 1, to);
    const indent = own.length ? indentOf(own.find((each) => each.trim())!) : margin + 2;
    const text = own.map((each) => `${each.slice(Math.min(indent, indentOf(each)))}\n`).join("");
    return [{ from: at + 1, to, indent, text }];
  });
}

/** YAML takes a block's indentation from its first line, so that line can have none of its own. */
export function withBlock(yaml: string, { from, to, indent }: Block, text: string): string {
  const lines = yaml.split("\n");
  const own = text.trim()
    ? text
        .trimEnd()
        .replace(/^((?:[ \t]*\n)*)[ \t]+/, "$1")
        .split("\n")
    : [];
  lines.splice(from, to - from, ...own.map((line) => (line.trim() ? " ".repeat(indent) + line : "")));
  return lines.join("\n");
}

export const withoutBlocks = (yaml: string) =>
  blocksIn(yaml).reduceRight((text, block) => withBlock(text, block, ""), yaml);
