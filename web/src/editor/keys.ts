// The editor's own keys, and a row of buttons for a phone, whose keyboard lacks them.

import { startCompletion } from "@codemirror/autocomplete";
import { indentLess, indentMore, toggleComment, undo } from "@codemirror/commands";
import { type Command, keymap, showPanel } from "@codemirror/view";
import { make } from "../page/dom";
import { tr } from "../page/words/language";
import { askForHelp } from "./assistance";
import { takeFix } from "./faults";

/** Tab types spaces, since YAML takes no tabs. */
const indent: Command = (view) => {
  if (view.state.readOnly || !view.state.selection.main.empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection("  "), { userEvent: "input" });
  return true;
};

export const ownKeys = keymap.of([
  { key: "Tab", run: indent, shift: indentLess },
  { key: "Alt-Enter", run: takeFix },
]);

const BUTTONS: [sign: string, title: string, run: Command][] = [
  ["⇤", tr("Take an indent away"), indentLess],
  ["⇥", tr("Indent"), indentMore],
  ["//", tr("Comment or uncomment"), toggleComment],
  ["…", tr("Offer words"), startCompletion],
  ["?", tr("Help on this name"), askForHelp],
  ["↶", tr("Undo"), undo],
];

export const touchKeys = showPanel.of((view) => {
  const buttons = BUTTONS.map(([sign, title, run]) =>
    make("button", { type: "button", title, ariaLabel: title, onclick: () => run(view) }, sign),
  );
  // The text keeps the focus, or the keyboard would close.
  return { dom: make("div", { className: "keys", onmousedown: (press) => press.preventDefault() }, ...buttons) };
});
