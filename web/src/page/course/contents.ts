// The list of a course's lessons: on its front page, and in each lesson's drawer.

import { byId, make, setText } from "../dom";
import { tr } from "../words/language";
import { type Progress, progressOf } from "./progress";

const linksIn = (parent: Element) => [...parent.querySelectorAll("a")];
const isExercise = (link: HTMLAnchorElement) => "exercise" in link.dataset;

function isDone(link: HTMLAnchorElement): boolean {
  const { isRead, isSolved } = progressOf(link.pathname);
  return !!(isExercise(link) ? isSolved : isRead);
}

export function showCourse(): void {
  const [nav, search] = [byId("chapters"), byId<HTMLInputElement>("search")];
  const [chapters, links] = [[...nav.querySelectorAll("details")], linksIn(nav)];
  const drawer = document.querySelector<HTMLDialogElement>("#drawer");
  const current = () => nav.querySelector<HTMLAnchorElement>("[aria-current]") ?? nextFor(links);

  /** With no words to search for, only the chapter that the reader is in is unfolded. */
  function filter(): void {
    const [words, own] = [search.value.toLowerCase().split(/\s+/).filter(Boolean), current()];
    for (const chapter of chapters) {
      for (const link of linksIn(chapter)) {
        const file = link.pathname.split("/").at(-1)!.slice(0, -".html".length);
        const known = [
          chapter.querySelector("h2")!.textContent,
          link.querySelector(".title")!.textContent,
          file,
          link.dataset.words,
        ];
        const text = known.join(" ").toLowerCase();
        link.hidden = !words.every((word) => text.includes(word));
      }
      chapter.hidden = linksIn(chapter).every((link) => link.hidden);
      chapter.open = !!words.length || chapter.contains(own ?? null);
    }
    byId("no-match").hidden = chapters.some((chapter) => !chapter.hidden);
  }

  function refresh(): void {
    for (const link of links) mark(link);
    for (const chapter of chapters) count(chapter);
    if (!drawer) offerToContinue(links);
  }

  search.oninput = filter;
  search.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing && search.value) links.find((link) => !link.hidden)?.click();
  };
  filter();
  if (!drawer) {
    refresh();
    for (const event of ["pageshow", "storage"]) addEventListener(event, refresh);
    return;
  }
  drawer.onclick = ({ target, clientX }) =>
    target === drawer && clientX < drawer.getBoundingClientRect().left && drawer.close();
  byId("open-drawer").onclick = () => {
    refresh();
    drawer.showModal();
    current()?.focus();
  };
}

/** The lesson that was last open, or if that is done, the next one that is not. */
function nextFor(links: HTMLAnchorElement[]): HTMLAnchorElement | undefined {
  const times = links.map((link) => progressOf(link.pathname).time ?? 0);
  const last = times.indexOf(Math.max(...times));
  // A page cannot judge every exercise, and one that it cannot must not hold the reader up for ever.
  const isLeft = (link: HTMLAnchorElement) => !isDone(link) && !progressOf(link.pathname).isUnjudged;
  return links.slice(last).find(isLeft) ?? links.find(isLeft);
}

function statusOf({ isRead, isSolved, isEdited, questions, answers = {} }: Progress, isAnExercise: boolean): string[] {
  const answered = Object.keys(answers).length;
  return [
    isAnExercise ? isSolved && tr("✓ Solved") : isRead && tr("✓ Read"),
    answered && tr("{answered} of {count} answered", { answered, count: Math.max(questions ?? 0, answered) }),
    isEdited && !isSolved && tr("Edited"),
  ].filter((each) => typeof each === "string");
}

function mark(link: HTMLAnchorElement): void {
  const status = link.querySelector<HTMLElement>(".status") ?? link.appendChild(make("span", { className: "status" }));
  setText(status, statusOf(progressOf(link.pathname), isExercise(link)).join(" · "));
  link.classList.toggle("done", isDone(link));
}

/** A folded chapter still shows a dot for each of its lessons. */
function count(chapter: HTMLElement): void {
  const links = linksIn(chapter);
  const dots = links.map((link) =>
    make("i", { className: `${isDone(link) ? "done" : ""} ${isExercise(link) ? "task" : ""}` }),
  );
  const figures = make("span", {}, `${links.filter(isDone).length} / ${links.length}`);
  chapter.querySelector(".count")?.remove();
  chapter.querySelector("summary")!.append(make("span", { className: "count" }, ...dots, figures));
}

function offerToContinue(links: HTMLAnchorElement[]): void {
  const [card, next] = [byId<HTMLAnchorElement>("continue"), nextFor(links)];
  const [exercises, lessons] = [links.filter(isExercise), links.filter((link) => !isExercise(link))];
  const answered = links.reduce((sum, link) => sum + Object.keys(progressOf(link.pathname).answers ?? {}).length, 0);
  const tally = [
    lessons.length &&
      tr("{done} of {count} lessons read", { done: lessons.filter(isDone).length, count: lessons.length }),
    exercises.length &&
      tr("{done} of {count} exercises solved", { done: exercises.filter(isDone).length, count: exercises.length }),
    answered && tr("Questions answered: {count}", { count: answered }),
  ];
  setText(byId("tally"), tally.filter(Boolean).join(" · "));
  card.hidden = !next;
  if (!next) return;
  const hasBegun = links.some((link) => progressOf(link.pathname).time);
  const [picture, title] = ["img", ".title"].map((each) => next.querySelector(each)!.cloneNode(true));
  card.href = next.href;
  card.replaceChildren(picture!, make("span", {}, make("b", {}, hasBegun ? tr("Continue") : tr("Start here")), title!));
}
