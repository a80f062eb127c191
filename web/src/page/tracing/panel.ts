// The Trace tab: choose a pixel, see what covered it, and read the shader that coloured it.

import { wordingOf } from "../../program/fault";
import type { Point, Program } from "../../program/types";
import type { Renderer } from "../../render/renderer";
import { drawView, PICTURE } from "../../render/views";
import { VALUE } from "../../trace/pictures";
import { firstNan, legendOf, mostDifferent, OUTCOMES, PROBLEMS, spelt } from "../../trace/reading";
import type { Fragment, Trace } from "../../trace/tracer";
import { showTab } from "../desk/tabs";
import { byId, make, say, setText } from "../dom";
import { followWhileShown } from "../inspecting/following";
import type { LiveLesson } from "../running/live";
import { tr, translated } from "../words/language";
import { Lines, swatch } from "./lines";
import { MAGNIFIED, magnify, paint, sharesOf } from "./pictures";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class TracePanel {
  private readonly panel = byId("trace");
  private readonly overview = byId<HTMLCanvasElement>("trace-overview");
  private readonly magnifier = byId<HTMLCanvasElement>("trace-magnifier");
  private readonly target = byId<HTMLSelectElement>("trace-target");
  private readonly mark = make("i", { className: "trace-mark", hidden: true });
  private readonly lines = new Lines(() => this.attempt(() => this.showValue()));
  private readonly soon: () => void;
  /** In shares of the picture, so that it keeps its place when the canvas changes size. */
  private spot: Point = [0.5, 0.5];
  private listed?: Program;
  private traced: unknown[] = [];
  private trace: Trace = { colour: null, fragments: [] };
  /** The fragment that the reader chose, by `keyOf`; and its corner, or -1 for the fragment itself. */
  private choice = { key: "", corner: -1 };

  constructor(private readonly live: LiveLesson) {
    const { canvas } = live.screen;
    this.soon = followWhileShown(live, this.panel, () => this.attempt(() => this.refresh()));
    canvas.after(this.mark);
    addEventListener("tabchange", () => this.placeMarks());
    this.target.onchange = this.soon;
    this.overview.onpointerdown = this.overview.onpointermove = (event) =>
      event.buttons && this.choose(sharesOf(event, this.overview));
    this.magnifier.onclick = (event) => {
      const [x = 0, y = 0] = sharesOf(event, this.magnifier).map((it) => Math.floor(it * MAGNIFIED) - (MAGNIFIED >> 1));
      this.moveBy([x, y], 1);
    };
    this.magnifier.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      event.stopPropagation();
      this.moveBy(ARROWS[event.key]!, event.shiftKey ? 10 : 1);
    };
    // While the tab is shown, a press on the picture chooses a pixel, and the lesson does not hear it.
    const takePress = (event: PointerEvent) => {
      if (this.panel.hidden || event.target !== canvas || !event.buttons) return;
      event.stopPropagation();
      if (!live.screen.view.startsWith("target:")) this.target.value = "";
      this.choose(sharesOf(event, canvas));
    };
    for (const type of ["pointerdown", "pointermove"] as const) byId("stage").addEventListener(type, takePress, true);
    document.getElementById("trace-differing")?.addEventListener("click", () => this.chooseDiffering());
  }

  private get pixel(): Point {
    const { width, height } = this.overview;
    const along = (share: number, side: number) => Math.min(Math.max(Math.floor(share * side), 0), side - 1);
    return [along(this.spot[0], width), along(this.spot[1], height)];
  }

  private get texture(): number | null {
    return this.target.value ? +this.target.value : null;
  }

  private choose(spot: Point): void {
    this.spot = spot;
    this.placeMarks();
    if (this.live.isAnimated && !this.live.isPaused) this.live.pause(true);
    this.soon();
  }

  private moveBy([x, y]: Point, times: number): void {
    const [{ width, height }, [left, top]] = [this.overview, this.pixel];
    this.choose([(left + x * times + 0.5) / width, (top + y * times + 0.5) / height]);
  }

  private chooseDiffering(): void {
    const [width, height] = this.live.program.size;
    const [own, target] = [...document.querySelectorAll<HTMLCanvasElement>("#stage :is(canvas, img)")].map((each) => {
      const pen = make("canvas", { width, height }).getContext("2d")!;
      pen.drawImage(each, 0, 0, width, height);
      return pen.getImageData(0, 0, width, height).data;
    });
    const found = mostDifferent(own!, target!, width);
    this.target.value = "";
    if (found) this.choose([(found[0] + 0.5) / width, (found[1] + 0.5) / height]);
    showTab("trace");
    if (!found) say(byId("trace-note"), tr("No pixel differs from the target at this moment."));
  }

  private placeMarks(): void {
    const [{ canvas }, [x = 0, y = 0]] = [this.live.screen, this.spot.map((it) => Math.min(Math.max(it, 0), 1))];
    this.mark.hidden = this.panel.hidden || this.texture !== null;
    this.mark.style.left = `${100 * x}%`;
    this.mark.style.top = `${canvas.offsetTop + y * canvas.offsetHeight}px`;
    Object.assign((this.overview.nextElementSibling as HTMLElement).style, { left: `${100 * x}%`, top: `${100 * y}%` });
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.explain(translated(wordingOf(error)));
    }
  }

  /** Says why there is no trace. */
  private explain(reason: string): void {
    say(byId("trace-note"), reason);
    [byId("trace-found").hidden, this.traced] = [true, []];
  }

  private refresh(): void {
    const { renderer, player } = this.live.screen;
    if (!renderer) return;
    const [{ values }, { program }] = [player, renderer.wire];
    if (this.listed !== program) {
      const option = (name: string, value: string) => make("option", { value }, name);
      const targets = program.textures.flatMap(({ name, size }, at) => (size === null ? [] : option(name, `${at}`)));
      this.target.replaceChildren(option(tr("The screen"), ""), ...targets);
      [this.target.hidden, this.listed] = [!targets.length, program];
    }
    const isRunning = this.live.isAnimated && !this.live.isPaused;
    const now = [renderer, renderer.isEdited, player, values.revision, this.spot, this.texture];
    if (now.every((each, at) => each === this.traced[at])) return;
    const view = this.texture === null ? PICTURE : `target:${program.textures[this.texture]!.name}`;
    paint(this.overview, drawView(view, renderer, values));
    magnify(this.magnifier, this.overview, this.pixel);
    this.placeMarks();
    const [[x, y], { width, height }] = [this.pixel, this.overview];
    setText(byId("trace-pixel"), tr("pixel {x},{y} of {width}x{height}", { x, y, width, height }));
    if (!renderer.tracer || renderer.isEdited) {
      this.explain(
        tr("This page can trace only the lesson as it was exported. Restore it, or trace in lesson-run's window."),
      );
    } else if (isRunning) this.explain(tr("Choose a pixel, or pause the clock, to trace it."));
    else {
      [this.trace, this.traced] = [renderer.tracer.trace(values, this.pixel, this.texture), now];
      const { colour } = this.trace;
      if (colour) byId("trace-pixel").append(make("br"), swatch(colour), spelt(colour));
      this.showFragments(renderer);
    }
  }

  private showFragments(renderer: Renderer): void {
    const [{ passes, shaders }, { fragments }] = [renderer.tracer!.tracing, this.trace];
    const keyOf = ({ within, draw, copy }: Fragment) => `${[within, draw, copy]}`;
    const chosen =
      fragments.find((each) => keyOf(each) === this.choice.key) ??
      fragments.findLast((each) => each.outcome === "shown") ??
      fragments.at(-1);
    if (!chosen) {
      this.explain(tr("nothing covers it, so it has the background's colour"));
      return;
    }
    const radio = (name: string, checked: boolean, choice: TracePanel["choice"], ...label: (Node | string)[]) => {
      const onchange = () => {
        this.choice = choice;
        this.attempt(() => this.showFragments(renderer));
        this.panel.querySelector<HTMLElement>(`[name=${name}]:checked`)?.focus();
      };
      return make("label", {}, make("input", { type: "radio", name, checked, onchange }), ...label);
    };
    const shadersOf = ({ within, draw }: Fragment) => shaders[passes[within]!.objects[draw]!.shaders]!;
    const items = fragments.map((each) => {
      const { name, path, parts, repeat } = passes[each.within]!.objects[each.draw]!;
      const colour = each.execution.values.find(([site]) => shadersOf(each).sites[site]!.role === "output")?.[1];
      const words = tr("pass {number}, {object}, copy {copy}: {outcome}", {
        number: passes[each.within]!.number,
        object: name || (path ? tr("object {number}", { number: path }) : tr("the lesson")),
        copy: Math.floor(each.copy / parts) % repeat,
        outcome: OUTCOMES[each.outcome],
      });
      return radio("fragment", each === chosen, { key: keyOf(each), corner: -1 }, swatch(colour ?? "nan"), words);
    });
    const [own, corner] = [shadersOf(chosen), chosen.corners[this.choice.corner]];
    const stages = [undefined, ...chosen.corners].map((each, at) => {
      const words = each
        ? tr("Vertex {vertex}, weight {weight:.3f}", { vertex: each.vertex, weight: each.weight })
        : tr("Fragment");
      return radio("stage", each === corner, { key: this.choice.key, corner: at - 1 }, words);
    });
    const [nan, { execution }] = [firstNan(own, chosen), corner ?? chosen];
    const where = nan && { file: own.texts[nan.text]!.name, line: nan.line, name: nan.name };
    const notes = [
      where && tr('the first NaN is made in {file}, line {line}, as "{name}"', where),
      !own.has_steps && translated(PROBLEMS.noSteps),
      passes[chosen.within]!.is_overtaken && translated(PROBLEMS.overtaken),
      execution.is_truncated &&
        tr("the trace stops here, at the limit of {limit:,} steps", { limit: renderer.tracer!.tracing.most_steps }),
    ];
    say(byId("trace-note"), notes.filter(Boolean).join("\n"));
    byId("trace-found").hidden = false;
    byId("trace-fragments").replaceChildren(...items);
    byId("trace-stages").replaceChildren(...stages);
    this.lines.show(own, execution, corner ? "vertex" : "fragment");
    this.showValue();
  }

  private showValue(): void {
    const [{ screen }, name] = [this.live, this.lines.view];
    const place = this.texture === null ? "" : `@${screen.renderer!.wire.program.textures[this.texture]!.name}`;
    const [view, figure] = [`${VALUE}${name}${place}`, byId("trace-value")];
    figure.hidden = !name;
    if (!name) return;
    const drawn = drawView(view, screen.renderer!, screen.player.values);
    paint(figure.querySelector("canvas")!, drawn);
    setText(figure.querySelector("code")!, view);
    setText(figure.querySelector("span")!, translated(legendOf(drawn.range)));
    figure.querySelector("button")!.onclick = () => {
      screen.view = view;
      this.live.present();
    };
  }
}
