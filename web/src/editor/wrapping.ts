// Wraps long lines so that the rest of a line never looks less deeply indented than its start.

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const FURTHER_IN = 3;

/** It marks every line, in view or not, since an indent changes a line's height. */
const indents = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  let from = 0;
  const marks = [...doc.iterLines()].map((line) => {
    const columns = countColumn(/^\s*(- )*/.exec(line)![0], tabSize) + FURTHER_IN;
    const mark = Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from);
    from += line.length + 1;
    return mark;
  });
  return Decoration.set(marks);
});

export const hangingWrap = [EditorView.lineWrapping, indents];
