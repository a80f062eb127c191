// Changes a number by dragging, and a colour by picking, where they are written.

import { isolateHistory } from "@codemirror/commands";
import { type EditorState, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  showTooltip,
  type Tooltip,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { make } from "../page/dom";
import { tr } from "../page/words/language";
import { coloursIn, numberAt } from "./literals";

export const ADJUSTING = "input.type.adjust";
const PIXELS_A_STEP = 5;

/** Gives a function that rewrites the text again and again, as one step of the history, until anything else edits. */
function rewriter(view: EditorView, from: number, old: string) {
  let [text, doc, time] = [old, view.state.doc, 0];
  return (insert: string) => {
    if (insert === text || view.state.doc !== doc) return;
    const annotations = time ? [] : [isolateHistory.of("before")];
    time ||= Date.now(); // The history joins changes that are close in time.
    view.dispatch({
      changes: { from, to: from + text.length, insert },
      annotations: [...annotations, Transaction.time.of(time)],
      userEvent: ADJUSTING,
    });
    [text, doc] = [insert, view.state.doc];
  };
}

function numberIn(state: EditorState, position: number) {
  const line = state.doc.lineAt(position);
  const number = numberAt(line.text, position - line.from);
  return number && { ...number, from: line.from + number.start };
}

function drag(view: EditorView, position: number | null, press: MouseEvent): boolean {
  const number = position === null ? null : numberIn(view.state, position);
  if (!number) return false;
  const [rewrite, ended] = [rewriter(view, number.from, number.text), new AbortController()];
  const options = { signal: ended.signal };
  addEventListener(
    "pointermove",
    ({ clientX }) => rewrite(number.moved(Math.round((clientX - press.clientX) / PIXELS_A_STEP))),
    options,
  );
  for (const event of ["pointerup", "pointercancel"]) addEventListener(event, () => ended.abort(), options);
  press.preventDefault();
  view.focus();
  return true;
}

/** A finger has no Alt key, so a number that is tapped or clicked gets a grip. */
const grip = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, change) {
    if (change.isUserEvent(ADJUSTING)) return shown;
    if (!change.selection && !change.docChanged) return shown;
    const { head, empty } = change.state.selection.main;
    const number = change.isUserEvent("select.pointer") && empty && numberIn(change.state, head);
    if (!number) return null;
    const create = (view: EditorView) => {
      const dom = make("div", { className: "grip" }, tr("◂ drag ▸"));
      dom.onpointerdown = (press) => void drag(view, number.from + 1, press);
      return { dom };
    };
    return { pos: number.from, above: true, create };
  },
  provide: (field) => showTooltip.from(field),
});

class Swatch extends WidgetType {
  constructor(private readonly digits: string) {
    super();
  }

  override eq(other: Swatch): boolean {
    return other.digits === this.digits;
  }

  /** The element is kept, or the browser would close its picker at the first change. */
  override updateDOM(dom: HTMLElement): boolean {
    (dom as HTMLInputElement).value = `#${this.digits}`;
    return true;
  }

  toDOM(view: EditorView): HTMLElement {
    const input = make("input", { type: "color", className: "swatch", title: tr("Pick a colour"), tabIndex: -1 });
    input.oninput = () => {
      const position = view.posAtDOM(input);
      const line = view.state.doc.lineAt(position);
      const colour = coloursIn(line.text).find((each) => line.from + anchorOf(each, line.text) === position);
      if (!colour) return;
      const [from, insert] = [line.from + colour.start, colour.changed(input.value.slice(1))];
      view.dispatch({ changes: { from, to: from + colour.text.length, insert }, userEvent: ADJUSTING });
    };
    this.updateDOM(input);
    return input;
  }
}

/** A swatch stands before a quote, so that it stays where it is when a name gives way to quoted digits. */
const anchorOf = ({ start }: { start: number }, line: string) => start - Number(line[start] === "#");

function swatchesIn({ state, viewport }: EditorView) {
  const marks = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const { from, text } = state.doc.lineAt(at);
    for (const colour of text.length < 1000 ? coloursIn(text) : []) {
      marks.push(
        Decoration.widget({ widget: new Swatch(colour.digits), side: -1 }).range(from + anchorOf(colour, text)),
      );
    }
  }
  return Decoration.set(marks);
}

const swatches = ViewPlugin.define(
  (view) => ({
    marks: swatchesIn(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.marks = swatchesIn(view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

export const adjusting = [
  grip,
  swatches,
  EditorView.domEventHandlers({
    mousedown: (press, view) =>
      !press.button && (press.altKey || press.ctrlKey) && drag(view, view.posAtCoords(press), press),
  }),
];
