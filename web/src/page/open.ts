// Puts the page's parts together.

import { wordingOf } from "../program/fault";
import { unpack } from "../program/unpack";
import type { Content } from "./content";
import { record } from "./course/progress";
import { behaveInFrame, takeFirstValues } from "./desk/embedded";
import { offerEmbedding } from "./desk/embedding";
import { arrangePanes, leaveRoomForControls } from "./desk/panes";
import { addTabs } from "./desk/tabs";
import { guardSliders } from "./desk/touch";
import { byId, say } from "./dom";
import { addSource } from "./editing/source";
import { offerHints, watchExercise } from "./exercise/exercise";
import { addInspector } from "./inspecting/inspector";
import { addListing } from "./inspecting/listing";
import { Playground } from "./playground/playground";
import { wrapCode } from "./reading/code";
import { followReading } from "./reading/position";
import { addQuestions } from "./reading/questions";
import { addVariants } from "./reading/variants";
import { addControls } from "./running/controls";
import { offerKeyPointer } from "./running/key-pointer";
import { listenToKeys } from "./running/keyboard";
import { LiveLesson } from "./running/live";
import { listenToPointer } from "./running/pointer";
import { addTimeBar } from "./running/time-bar";
import { TracePanel } from "./tracing/panel";
import { language, tr, translated } from "./words/language";
import { ownWords } from "./words/own-words";

/** What needs no running lesson. */
function openDesk(): void {
  record({ time: Date.now(), isUnjudged: !!document.getElementById("task") && !document.getElementById("verdict") });
  arrangePanes();
  wrapCode();
  addTabs();
  offerHints();
  addQuestions();
  followReading();
}

export async function openPage(packed: string): Promise<void> {
  const isEmbedded = document.documentElement.classList.contains("embedded");
  guardSliders();
  if (!isEmbedded) openDesk();
  try {
    const { content, wires } = await unpack<Content>(packed);
    const wrongValues = isEmbedded ? takeFirstValues(wires[0]!) : [];
    const venue = { stage: byId("stage"), fault: byId("fault") };
    const lesson = { wire: wires[0]!, key_table: content.key_table, drags: content.drags, listing: content.listing };
    const live = new LiveLesson(venue, lesson, ownWords(content.words[language]!), wires.slice(1, isEmbedded ? 1 : 2));
    live.follow(
      () => live.screen.renderer?.textures.shortfalls.map(translated).join("\n"),
      (shortfalls = "") => say(byId("shortfall"), shortfalls),
    );
    addControls(live);
    listenToPointer(live);
    listenToKeys(live);
    offerKeyPointer(live);
    addTimeBar(live);
    if (isEmbedded) behaveInFrame(live.program.keys);
    else {
      addVariants(live, content.variants);
      addInspector(live);
      new TracePanel(live);
      addListing(live);
      if (document.getElementById("starts")) new Playground(live);
      else {
        addSource(live, content, watchExercise(wires, content, live));
        offerEmbedding(wires[0]!.program);
      }
    }
    leaveRoomForControls();
    live.start();
    if (wrongValues.length) say(byId("fault"), wrongValues.join("\n"));
  } catch (error) {
    say(byId("fault"), tr("This lesson cannot start in this browser. {reason}", { reason: wordingOf(error) }));
  }
}
