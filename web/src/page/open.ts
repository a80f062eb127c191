// Puts the page's parts together.

import { wordingOf } from "../program/fault";
import { unpack } from "../program/unpack";
import type { Content } from "./content";
import { offerEmbedding } from "./desk/embedding";
import { addTabs } from "./desk/tabs";
import { byId, say } from "./dom";
import { addSource } from "./editing/source";
import { offerHints, watchExercise } from "./exercise/exercise";
import { addInspector } from "./inspecting/inspector";
import { addListing } from "./inspecting/listing";
import { addControls } from "./running/controls";
import { listenToKeys } from "./running/keyboard";
import { LiveLesson } from "./running/live";
import { listenToPointer } from "./running/pointer";
import { addTimeBar } from "./running/time-bar";
import { language, tr } from "./words/language";
import { ownWords } from "./words/own-words";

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
    const live = new LiveLesson(wires.slice(0, isEmbedded ? 1 : 2), ownWords(content.words[language]!));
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
    say(byId("fault"), tr("This lesson cannot start in this browser. {reason}", { reason: wordingOf(error) }));
  }
}
