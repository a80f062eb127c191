// The Trace tab's small canvases.

import type { Point } from "../../program/types";
import type { Drawn } from "../../render/views";

export const MAGNIFIED = 11; // pixels a side
const CELL = 12;
const PLOT_COLOURS = ["#e0483e", "#2fa35a", "#3f7df0", "#888"];

/** Opaque, and at its own size. */
export function paint(canvas: HTMLCanvasElement, { size: [width, height], bytes }: Drawn): void {
  const image = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    image.data.set(bytes.subarray(4 * width * row, 4 * width * (row + 1)), 4 * width * (height - 1 - row));
  }
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 255;
  Object.assign(canvas, { width, height }).getContext("2d")!.putImageData(image, 0, 0);
}

export function magnify(canvas: HTMLCanvasElement, picture: HTMLCanvasElement, [x, y]: Point): void {
  const [side, half] = [MAGNIFIED * CELL, MAGNIFIED >> 1];
  const pen = Object.assign(canvas, { width: side, height: side }).getContext("2d")!;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture, x - half, y - half, MAGNIFIED, MAGNIFIED, 0, 0, side, side);
  for (const [at, colour] of ["#fff", "#000"].entries()) {
    pen.strokeStyle = colour;
    pen.strokeRect(half * CELL - at - 0.5, half * CELL - at - 0.5, CELL + 2 * at + 1, CELL + 2 * at + 1);
  }
}

/** A line for each of a value's first numbers, and a rule at one turn. Gives the least and the greatest number. */
export function plot(canvas: HTMLCanvasElement, turns: number[][], turn: number): [number, number] {
  const [width, height, margin] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio, 6];
  const pen = Object.assign(canvas, { width, height }).getContext("2d")!;
  const finite = turns.flatMap((each) => each.slice(0, PLOT_COLOURS.length)).filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  const across = (at: number) => margin + (at * (width - 2 * margin)) / (turns.length - 1);
  const up = (number: number) => height - margin - ((number - low) / (high - low || 1)) * (height - 2 * margin);
  pen.fillStyle = "#8888";
  pen.fillRect(across(turn - 1) - 1, 0, 2, height);
  pen.lineWidth = 1.5 * devicePixelRatio;
  for (const [part, colour] of PLOT_COLOURS.slice(0, turns[0]!.length).entries()) {
    pen.strokeStyle = turns[0]!.length > 1 ? colour : PLOT_COLOURS[2]!;
    pen.beginPath();
    for (const [at, numbers] of turns.entries()) pen.lineTo(across(at), up(numbers[part]!));
    pen.stroke();
  }
  return [low, high];
}

/** Where a press is, in shares of an element's width and height. */
export function sharesOf({ clientX, clientY }: MouseEvent, element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}
