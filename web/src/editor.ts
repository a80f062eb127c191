// The editor is a bundle of its own, which comes after the first frame, and never to an embedded page.

import "prism-code-editor/layout.css";
import "prism-code-editor/prism/languages/clike";
import "prism-code-editor/prism/languages/glsl";
import "prism-code-editor/prism/languages/yaml";
import "prism-code-editor/languages/glsl";
import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands, setIgnoreTab } from "prism-code-editor/commands";
import { insertText } from "prism-code-editor/utils";
import type { MakeEditor } from "./page/content";

const makeEditor: MakeEditor = (parent, { name, text, language }, onChange) => {
  // A wrapped line starts at the margin here, which would falsify YAML's indentation.
  const options = { language, value: text, tabSize: 2, readOnly: !onChange, wordWrap: language !== "yaml" };
  const editor = createEditor(parent, options, editorCommands(defaultKeymap, []), editHistory());
  editor.textarea.setAttribute("aria-label", name);
  // Tab indents, so a keyboard needs a way out: Escape, and then Tab.
  editor.textarea.addEventListener(
    "keydown",
    ({ key }) => key !== "Tab" && key !== "Shift" && setIgnoreTab(key === "Escape"),
  );
  editor.on("update", (value) => onChange?.(value));
  return {
    setText(value, isUndoable) {
      if (isUndoable) insertText(editor, value, 0, editor.value.length, 0);
      else editor.setOptions({ value });
    },
    mark(faults) {
      // The first of these elements holds the text area, so lines count from 1.
      for (const [number, line] of [...editor.lines].entries()) {
        line.classList.toggle("wrong", number > 0 && faults.some((fault) => fault.line === number));
      }
    },
  };
};

Object.assign(globalThis, { lessonRunEditor: makeEditor });
