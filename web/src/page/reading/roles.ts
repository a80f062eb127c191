// What is live in a sentence: a value, a control, or a link that sets variables.

import type { Control, Wire } from "../../program/types";
import { hasMatrix, laidOut } from "../../runtime/text";
import { make, setText } from "../dom";
import { type Widget, widgetFor } from "../running/controls";
import type { LiveLesson } from "../running/live";

type ControlOf = (span: HTMLElement, wire: Wire) => Control | undefined;

export function addRoles(live: LiveLesson, spans: HTMLElement[], controlOf: ControlOf): void {
  const [followers, inView] = [new Map<Element, Widget[1]>(), new Set<Element>()];
  const follow = (span: Element) => followers.get(span)?.(live.screen.player.values);
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) inView.add(target);
      else inView.delete(target);
      follow(target);
    }
  });
  for (const span of spans) {
    const written = span.textContent;
    observer.observe(span);
    live.forEachProgram(() => {
      const control = controlOf(span, live.playing.wire); // The program that plays now may lack what it names.
      const [element, follower] = control ? widgetIn(span, control, live) : [written];
      span.replaceChildren(element);
      followers.set(span, follower);
      follow(span);
    });
  }
  // An animation would otherwise lay out the whole article for every frame.
  live.onChange(() => (live.isAnimated && !live.isPaused ? [...inView] : spans).forEach(follow));
}

function widgetIn(span: HTMLElement, control: Control, live: LiveLesson): Widget {
  if (span.matches(".control")) return widgetFor(control, live);
  if (span.matches(".set")) {
    // A button could not break across lines, as the words of a sentence must.
    const link = make("a", { href: "#", role: "button" }, control.label);
    link.onclick = (event) => {
      event.preventDefault();
      live.apply(control.action);
    };
    return [link];
  }
  const value = make("span", { className: hasMatrix(control.text!, live.playing.wire) ? "grid" : "" });
  return [value, (values) => setText(value, laidOut(control.text!, values))];
}
