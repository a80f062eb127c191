// Puts the page's parts together.

import { unpack } from "../program/unpack";
import type { Content } from "./content";
import { addControls } from "./controls";
import { byId, say } from "./dom";
import { offerEmbedding } from "./embedding";
import { offerHints, watchExercise } from "./exercise";
import { addInspector } from "./inspector";
import { listenToKeys } from "./keyboard";
import { catalogue, language, tr } from "./language";
import { addListing } from "./listing";
import { LiveLesson } from "./live";
import { listenToPointer } from "./pointer";
import { addSource } from "./source";
import { addTabs } from "./tabs";
import { addTimeBar } from "./time-bar";

export async function openPage(packed: string): Promise<void> {
  const isEmbedded = new URLSearchParams(location.search).has("embed");
  document.documentElement.classList.toggle("embedded", isEmbedded);
  const [chapters, current] = ["#chapters", "#chapters [aria-current]"].map((each) =>
    document.querySelector<HTMLElement>(each),
  );
  if (chapters && current) chapters.scrollTop = current.offsetTop - chapters.clientHeight / 2;
  addTabs();
  offerHints();
  try {
    const { content, wires } = await unpack<Content>(packed);
    const live = new LiveLesson(wires.slice(0, isEmbedded ? 1 : 2), catalogue(content.words[language]!));
    addControls(live);
    listenToPointer(live, content.drags);
    listenToKeys(live, content.key_table);
    if (!isEmbedded) {
      addTimeBar(live);
      addInspector(live);
      addSource(live, content, watchExercise(wires, content, live));
      addListing(live, content.listing);
      offerEmbedding(wires[0]!.program);
    }
    live.start();
  } catch (error) {
    say(byId("fault"), `${tr("This lesson cannot start in this browser.")} ${tr((error as Error).message)}`);
  }
}
