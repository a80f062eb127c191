// Marks faults in the text, and puts a button after each that one change would mend.

import { isolateHistory } from "@codemirror/commands";
import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import type { Fix, LineFault } from "../page/content";
import { make } from "../page/dom";
import { tr, translated } from "../page/words/language";

export const setFaults = StateEffect.define<LineFault[]>();

/** Python counts characters from 1, where a string here counts UTF-16 units from 0. */
const offsetIn = (text: string, column: number) => [...text].slice(0, column - 1).join("").length;

class FixButton extends WidgetType {
  constructor(private readonly fix: Fix) {
    super();
  }

  override eq(other: FixButton): boolean {
    return JSON.stringify(other.fix) === JSON.stringify(this.fix);
  }

  apply(view: EditorView, position: number): void {
    const [{ column, old, new: insert }, line] = [this.fix, view.state.doc.lineAt(position)];
    const from = line.from + offsetIn(line.text, column);
    const [changes, selection] = [{ from, to: from + old.length, insert }, { anchor: from + insert.length }];
    view.dispatch({ changes, selection, annotations: isolateHistory.of("full") });
    view.focus();
  }

  toDOM(view: EditorView): HTMLElement {
    const shown = this.fix.new.trim();
    const label = shown && shown.length < 25 ? tr('Change to "{new}"', { new: shown }) : tr("Mend it");
    const button = make("button", { type: "button", className: "fix", title: "Alt+Enter" }, label);
    button.onclick = () => this.apply(view, view.posAtDOM(button));
    return button;
  }
}

/** Makes the first fix from the cursor's line on, or else the first of all. */
export function takeFix(view: EditorView): boolean {
  for (const from of [view.state.selection.main.head, 0]) {
    for (const mark = view.state.field(faultMarks).iter(from); mark.value; mark.next()) {
      const { widget } = mark.value.spec;
      if (!(widget instanceof FixButton)) continue;
      widget.apply(view, mark.from);
      return true;
    }
  }
  return false;
}

function marksOf(state: EditorState, { line: number, column, length = 1, severity, text, fix }: LineFault) {
  if (number < 1 || number > state.doc.lines) return [];
  const line = state.doc.line(number);
  const attributes = { class: (severity ?? "error") === "error" ? "wrong" : "doubtful", title: translated(text) };
  const marks: Range<Decoration>[] = [Decoration.line({ attributes }).range(line.from)];
  const [from, to] = column
    ? [offsetIn(line.text, column), offsetIn(line.text, column + length)]
    : [line.text.search(/\S|$/), line.length];
  if (from < to) marks.push(Decoration.mark({ class: "culprit" }).range(line.from + from, line.from + to));
  if (fix && !state.readOnly && line.text.startsWith(fix.old, offsetIn(line.text, fix.column))) {
    marks.push(Decoration.widget({ widget: new FixButton(fix), side: 1 }).range(line.to));
  }
  return marks;
}

export const faultMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state, docChanged }) {
    const faults = effects.find((effect) => effect.is(setFaults))?.value as LineFault[] | undefined;
    if (faults)
      return Decoration.set(
        faults.flatMap((fault) => marksOf(state, fault)),
        true,
      );
    // A fix is for the text that was compiled, so any edit withdraws it.
    return docChanged ? marks.update({ filter: (_from, _to, mark) => !mark.spec.widget }).map(changes) : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
