// What the first frame does not need comes after it: the editor, and the pictures and letters of the texts.

import { inflated, pieces } from "../../program/unpack";
import { byId, make } from "../dom";

export function loadTheRest(): void {
  const rest = document.importNode(byId<HTMLTemplateElement>("rest").content, true);
  for (const script of rest.querySelectorAll("script")) script.onload = showWhatHasCome;
  document.body.append(rest);
  showWhatHasCome();
  void unpackEditor();
  addEventListener("hashchange", goToAnchor);
  // The address does not change when the same link is followed again.
  byId("lesson").addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")?.href === location.href) setTimeout(goToAnchor);
  });
}

/** A page that is one file has its editor deflated. In a site, the editor is a script like any other. */
async function unpackEditor(): Promise<void> {
  const packed = document.getElementById("packed-editor");
  if (!packed || !globalThis.DecompressionStream) return; // So old a browser has been told what it lacks.
  document.body.append(make("script", {}, new TextDecoder().decode(await inflated(packed.textContent))));
  dispatchEvent(new Event("arrival"));
}

function showWhatHasCome(): void {
  for (const image of document.querySelectorAll<HTMLImageElement>("img[data-piece]:not([src])")) {
    const address = pieces[image.dataset.piece!];
    if (address) Object.assign(image, { src: address, onload: goToAnchor });
  }
  for (const download of document.querySelectorAll<HTMLAnchorElement>("a[data-piece]:not([href])")) {
    const address = pieces[download.dataset.piece!];
    if (address) download.href = address;
  }
  if (pieces.glyphs) document.body.insertAdjacentHTML("beforeend", pieces.glyphs);
  delete pieces.glyphs;
  dispatchEvent(new Event("arrival"));
  goToAnchor();
}

/** A page has its article in each language. A heading of the hidden one leads to that in the same place in the other. */
function goToAnchor(): void {
  const name = decodeURIComponent(location.hash.slice(1));
  const anchorsIn = (selector: string) => [...document.querySelectorAll<HTMLAnchorElement>(`${selector} a[name]`)];
  const other = `[data-in]:not([data-in="${document.documentElement.lang}"])`;
  const shown = anchorsIn(".prose").filter((each) => !each.closest(other));
  const isNamed = (each: HTMLAnchorElement) => each.name === name;
  const anchor = shown.find(isNamed) ?? shown[anchorsIn(other).findIndex(isNamed)];
  if (!name || !anchor) return;
  anchor.closest("details")?.setAttribute("open", "");
  anchor.scrollIntoView();
}

/** What matches in the article of the reader's language. */
export function inArticle(selector: string): HTMLElement[] {
  const other = `[data-in]:not([data-in="${document.documentElement.lang}"])`;
  return [...document.querySelectorAll<HTMLElement>(`.prose ${selector}`)].filter((each) => !each.closest(other));
}
