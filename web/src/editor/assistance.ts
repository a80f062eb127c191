// Offers words as one types, and explains the name under the pointer or at the cursor.

import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { type Command, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../page/dom";
import { tr, translated } from "../page/words/language";
import type { Word } from "./vocabulary";
import { meaningAt, offers } from "./words";

const asked = StateEffect.define();

export const askForHelp: Command = (view) => {
  view.dispatch({ effects: asked.of(null) });
  return true;
};

/** Enter takes a word only once one is chosen, so that it can always end a line. Tab takes the first. */
const takeOffer: Command = (view) =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));

function card({ name, usage, help }: Word): HTMLElement {
  const pieces = translated(help ?? "").split("`");
  const text = pieces.map((piece, at) => (at % 2 ? make("code", {}, piece) : piece));
  return make("div", { className: "meaning" }, make("b", {}, usage || name), ...text);
}

export function assistance(language: string, variables: () => string[]): Extension {
  const complete: CompletionSource = ({ state, pos, explicit }) => {
    const found = state.readOnly ? [] : offers(state.doc.toString(), pos, language, variables(), explicit);
    const options = found.map(({ word, whole }) => ({
      label: word.name,
      apply: whole,
      detail: translated(word.help ?? "").replaceAll("`", ""),
      info: word.help ? () => card(word) : undefined,
    }));
    return found[0] ? { from: found[0].from, options, filter: false } : null;
  };
  const explain = (state: EditorState, position: number): Tooltip | null => {
    const found = meaningAt(state.doc.toString(), position, language);
    return found && { pos: found.from, end: found.to, above: true, create: () => ({ dom: card(found.word) }) };
  };
  const askedHelp = StateField.define<Tooltip | null>({
    create: () => null,
    update(shown, { effects, state, docChanged, selection }) {
      if (effects.some((effect) => effect.is(asked))) return shown ? null : explain(state, state.selection.main.head);
      return docChanged || selection ? null : shown;
    },
    provide: (field) => showTooltip.from(field),
  });
  return [
    autocompletion({ override: [complete], icons: false, selectOnOpen: false, interactionDelay: 0 }),
    hoverTooltip((view, position) => explain(view.state, position), { hideOnChange: true }),
    askedHelp,
    EditorState.phrases.of({ Completions: tr("Completions") }),
    keymap.of([
      { key: "Tab", run: takeOffer },
      { key: "Mod-i", run: startCompletion, preventDefault: true }, // Ctrl+Space often switches the input method.
      { key: "F2", run: askForHelp },
    ]),
  ];
}
