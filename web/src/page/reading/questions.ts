// A question explains each answer, right or wrong. The last one is remembered, and counts toward the course's progress.

import { answerTo, record, recordAnswer } from "../course/progress";
import { make, say } from "../dom";
import { tr } from "../words/language";
import { inArticle } from "./article";

/** Shows an answer, and says whether it is right. */
type Judge = (given: string) => boolean;

export function addQuestions(): void {
  const questions = inArticle(".question");
  record({ questions: questions.length });
  for (const [at, question] of questions.entries()) {
    const name = `${at + 1}`;
    const answer = (given: string) => recordAnswer(name, { given, isRight: judge(given) });
    const judge = (question.dataset.number ? askForNumber : offerChoices)(question, answer);
    const earlier = answerTo(name);
    if (earlier) judge(earlier.given);
  }
}

/** The verdict is in words too, as colour alone would not reach everyone. */
function explain(holder: HTMLElement, verdict: HTMLElement, isRight: boolean, words: string): boolean {
  const why = holder.querySelector<HTMLElement>(".why")!;
  why.hidden = false;
  why.before(verdict);
  holder.dataset.verdict = isRight ? "right" : "wrong";
  say(verdict, words);
  return isRight;
}

function offerChoices(question: HTMLElement, answer: (given: string) => void): Judge {
  const choices = [...question.querySelectorAll<HTMLElement>(":scope > ol > li")];
  const verdict = make("p", { className: "verdict", role: "status" });
  for (const [at, choice] of choices.entries()) choice.querySelector("button")!.onclick = () => answer(`${at}`);
  return (given) => {
    for (const [at, choice] of choices.entries()) {
      choice.querySelector("button")!.ariaPressed = `${at === +given}`;
      choice.querySelector<HTMLElement>(".why")!.hidden = true;
      delete choice.dataset.verdict;
    }
    const choice = choices[+given];
    const isRight = !!choice?.hasAttribute("data-right");
    return !!choice && explain(choice, verdict, isRight, isRight ? tr("Right.") : tr("Not quite."));
  };
}

/** Reads a number as people type one: perhaps in full-width digits, with a true minus sign, or as a fraction. */
function numberIn(typed: string): number {
  const parts = typed.normalize("NFKC").replaceAll("−", "-").replaceAll("。", ".").split("/");
  const [above = 0, below = 1] = parts.map((part) => (part.trim() ? Number(part) : Number.NaN));
  return parts.length > 2 ? Number.NaN : above / below;
}

function askForNumber(question: HTMLElement, answer: (given: string) => void): Judge {
  const { number, least, most } = question.dataset as Record<"number" | "least" | "most", string>;
  const input = make("input", { type: "text", ariaLabel: tr("Your answer"), autocomplete: "off" });
  const form = make("form", { className: "row" }, input, make("button", {}, tr("Check")));
  const verdict = make("p", { className: "verdict", role: "status", hidden: true });
  question.lastElementChild!.before(form, verdict);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (Number.isFinite(numberIn(input.value))) return answer(input.value);
    delete question.dataset.verdict;
    say(verdict, tr("Type a number, such as 0.25 or 1/4."));
  };
  return (given) => {
    input.value = given;
    const isRight = +least <= numberIn(given) && numberIn(given) <= +most;
    return explain(question, verdict, isRight, isRight ? tr("Right.") : tr("Not quite: it is {number}.", { number }));
  };
}
