// The panel's tabs. A new one needs only its button and its section in templates/lesson.html.

import { byId } from "../dom";
import { keepPlace, lastPlace } from "./place";

const panelOf = (tab: Element) => byId(tab.getAttribute("aria-controls")!);
const allTabs = () => [...document.querySelectorAll<HTMLElement>("#panel > header [role=tab]:not([hidden])")];

export function showTab(name: string): void {
  for (const tab of allTabs()) {
    const isChosen = panelOf(tab).id === name;
    tab.setAttribute("aria-selected", String(isChosen));
    tab.tabIndex = isChosen ? 0 : -1;
    panelOf(tab).hidden = !isChosen;
  }
  document.body.dataset.tab = name;
  keepPlace({ tab: name });
  dispatchEvent(new Event("tabchange"));
}

export function addTabs(): void {
  const tabs = allTabs();
  for (const [at, tab] of tabs.entries()) {
    tab.onclick = () => showTab(panelOf(tab).id);
    tab.onkeydown = ({ key }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = by && tabs.at((at + by) % tabs.length);
      if (!next) return;
      next.click();
      next.focus();
    };
  }
  const wanted = [location.hash && "lesson", lastPlace().tab, document.getElementById("task") && "source", "lesson"];
  const first = wanted.find((name) => tabs.some((tab) => panelOf(tab).id === name))!;
  showTab(first);
  byId(first).focus({ preventScroll: true }); // PageDown then reads on at once.
}
