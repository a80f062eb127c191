// The mouse, the wheel and fingers.

import type { Point, Trigger } from "../../program/types";
import type { LiveLesson } from "./live";

const TAP_PIXELS = 12; // A finger that moves further has swiped.
const NOTCH = { pixels: 100, lines: 3, zoom: Math.log(1.1) };

/** A picture that `isInText` lets the wheel scroll past it, until it has been clicked. */
export function listenToPointer(live: LiveLesson, isInText = false): void {
  const { canvas } = live.screen;
  const hears = (trigger: Trigger) => live.program.handlers.some((handler) => handler.triggers.includes(trigger));
  // A finger scrolls the page, unless the lesson has a use for its moving.
  const takesFingers = () => live.playing.drags || hears("wheel");
  const down = new Map<number, Point>();
  let landed: PointerEvent | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const [box, [width, height]] = [canvas.getBoundingClientRect(), live.screen.size];
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  };
  const spread = () => {
    const [a, b] = down.values();
    return Math.hypot(a![0] - b![0], a![1] - b![1]);
  };
  const isTap = (event: PointerEvent) => event.pointerType === "touch" && !live.playing.drags;
  const press = (point: Point) => {
    live.send((player) => player.press(point));
    live.present();
  };

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    landed = down.size > 1 ? undefined : event;
    if (down.size > 1)
      live.send((player) => player.release(player.pointer)); // A pinch is no drag.
    else if (!isTap(event)) press(pointOf(event));
  };
  canvas.onpointermove = (event) => {
    const [point, before] = [pointOf(event), down.size > 1 ? spread() : 0];
    if (down.has(event.pointerId)) down.set(event.pointerId, point);
    if (down.size < 2) live.send((player) => player.move(point));
    else if (before && spread()) live.send((player) => player.wheel(Math.log(spread() / before) / NOTCH.zoom));
  };
  canvas.onpointerup = (event) => {
    if (!down.delete(event.pointerId)) return;
    const hasStayed = landed && Math.hypot(event.clientX - landed.clientX, event.clientY - landed.clientY) < TAP_PIXELS;
    if (isTap(event) && hasStayed) press(pointOf(event));
    live.send((player) => player.release(pointOf(event)));
  };
  canvas.onpointercancel = (event) => {
    down.delete(event.pointerId);
    live.send((player) => player.release(player.pointer));
  };
  // A finger leaves by lifting, and what it touched stays hovered.
  canvas.onpointerleave = (event) => event.pointerType !== "touch" && live.send((player) => player.leave());
  const turn = (event: WheelEvent) => {
    if (isInText && !event.ctrlKey && document.activeElement !== canvas) return;
    event.preventDefault();
    // A touchpad's pinch comes as a wheel with Ctrl, in much finer steps.
    const each = event.deltaMode ? NOTCH.lines : event.ctrlKey && Math.abs(event.deltaY) < 50 ? 10 : NOTCH.pixels;
    live.send((player) => {
      player.move(pointOf(event));
      player.wheel(-event.deltaY / each);
    });
  };
  live.forEachProgram(() => {
    canvas.classList.toggle("drags", takesFingers());
    canvas.onwheel = hears("wheel") ? turn : null;
  });
}
