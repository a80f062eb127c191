// How far the reader has come with each lesson. The browser keeps it under the address of the lesson's page.

import { recallForSite, rememberForSite } from "../memory";

export interface Answer {
  /** What was chosen or typed. */
  given: string;
  isRight: boolean;
}

export interface Progress {
  isRead?: boolean;
  isSolved?: boolean;
  isEdited?: boolean;
  /** It is an exercise on which its page can give no verdict. */
  isUnjudged?: boolean;
  /** When the lesson was last opened. */
  time?: number;
  /** How many questions it has. */
  questions?: number;
  /** By the question's name, which is the same in every language. */
  answers?: Record<string, Answer>;
}

/** Some hosts serve a page without its ".html". */
const keyOf = (path: string) => `progress ${path.replace(/\.html$/, "")}`;

export function progressOf(path = location.pathname): Progress {
  return JSON.parse(recallForSite(keyOf(path)) ?? "{}");
}

/** Changes this lesson's progress, and tells whatever shows it. */
export function record(change: Progress): void {
  rememberForSite(keyOf(location.pathname), JSON.stringify({ ...progressOf(), ...change }));
  dispatchEvent(new Event("lessonprogress"));
}

export function recordAnswer(question: string, answer: Answer): void {
  record({ answers: { ...progressOf().answers, [question]: answer } });
}

export function answerTo(question: string): Answer | undefined {
  return progressOf().answers?.[question];
}
