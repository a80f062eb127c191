// The editor is a bundle of its own, which comes after the first frame, and never to an embedded page.

import "./editor/editor.css";
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { ADJUSTING, adjusting } from "./editor/adjusting";
import { assistance } from "./editor/assistance";
import { faultMarks, setFaults } from "./editor/faults";
import { ownKeys, touchKeys } from "./editor/keys";
import { languageOf } from "./editor/languages";
import { hangingWrap } from "./editor/wrapping";
import type { MakeEditor } from "./page/content";

const makeEditor: MakeEditor = (parent, { name, text, language }, onChange) => {
  let variables: string[] = [];
  const stateOf = (doc: string) =>
    EditorState.create({
      doc,
      extensions: [
        languageOf(language),
        [lineNumbers(), highlightSpecialChars(), bracketMatching(), hangingWrap, faultMarks, history()],
        assistance(language, () => variables),
        onChange ? [closeBrackets(), adjusting, touchKeys] : EditorState.readOnly.of(true),
        ownKeys,
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        EditorState.tabSize.of(2),
        EditorView.contentAttributes.of({ "aria-label": name }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const isAdjusting = transactions.some((each) => each.isUserEvent(ADJUSTING));
          if (docChanged) onChange?.(state.doc.toString(), isAdjusting);
        }),
      ],
    });
  const view = new EditorView({ parent, state: stateOf(text) });
  return {
    setText(insert, isUndoable) {
      if (!isUndoable) view.setState(stateOf(insert));
      else
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert },
          annotations: isolateHistory.of("full"),
        });
    },
    mark: (faults) => view.dispatch({ effects: setFaults.of(faults) }),
    setVariables(names) {
      variables = names;
    },
  };
};

Object.assign(globalThis, { lessonRunEditor: makeEditor });
