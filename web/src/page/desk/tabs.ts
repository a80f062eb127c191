import { byId } from "../dom";

export function addTabs(): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
  const choose = (chosen: HTMLElement) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls")!).hidden = tab !== chosen;
    }
    document.body.dataset.tab = chosen.getAttribute("aria-controls")!;
    dispatchEvent(new Event("tabchange"));
  };
  for (const [at, tab] of tabs.entries()) {
    tab.onclick = () => choose(tab);
    tab.onkeydown = ({ key }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = by && tabs.at((at + by) % tabs.length);
      if (next) {
        choose(next);
        next.focus();
      }
    };
  }
  document.getElementById("to-source")?.addEventListener("click", () => choose(tabs[1]!));
}
