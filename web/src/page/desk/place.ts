// Where the reader was in this lesson. It outlasts a change of language, and the closing of the browser.

import { recallForSite, rememberForSite } from "../memory";

export interface Place {
  tab?: string;
  /** The name of the file that was open. */
  file?: string;
  hints?: number;
  /** How far down the article, counted in headings, so that it means the same at any width and in either language. */
  reading?: number;
}

const KEY = `place ${location.pathname}`;

export const lastPlace = (): Place => JSON.parse(recallForSite(KEY) ?? "{}");
export const keepPlace = (change: Place) => rememberForSite(KEY, JSON.stringify({ ...lastPlace(), ...change }));
