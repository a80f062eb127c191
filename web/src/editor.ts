// The editor is a bundle of its own, which comes after the first frame, and never to an embedded page.

import "./editor/editor.css";
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { type Command, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { faultMarks, setFaults } from "./editor/faults";
import { languageOf } from "./editor/languages";
import { hangingWrap } from "./editor/wrapping";
import type { MakeEditor } from "./page/content";

/** Tab types spaces, since YAML takes no tabs. */
const indent: Command = (view) => {
  if (view.state.readOnly || !view.state.selection.main.empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection("  "), { userEvent: "input" });
  return true;
};

const makeEditor: MakeEditor = (parent, { name, text, language }, onChange) => {
  const stateOf = (doc: string) =>
    EditorState.create({
      doc,
      extensions: [
        languageOf(language),
        [lineNumbers(), highlightSpecialChars(), bracketMatching(), hangingWrap, faultMarks, history()],
        onChange ? closeBrackets() : EditorState.readOnly.of(true),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        keymap.of([{ key: "Tab", run: indent, shift: indentLess }]),
        EditorState.tabSize.of(2),
        EditorView.contentAttributes.of({ "aria-label": name }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange?.(state.doc.toString())),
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
    setVariables() {},
  };
};

Object.assign(globalThis, { lessonRunEditor: makeEditor });
