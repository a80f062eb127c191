// A program as runner/program/wire.py writes it. The Python dataclasses of the same names say what each field means.

export const VERSION = 1;
export const RENAMED = "lesson_es_";
export const FACE = "lesson_face";
export const OTHER_END = "lesson_other_end";
export const CORNER = "lesson_corner";
export const SAMPLERS: Record<string, string> = {
  texture: "sampler2D",
  "cube map": "samplerCube",
  "3D texture": "sampler3D",
  "texture array": "sampler2DArray",
  "depth texture with a comparison": "sampler2DShadow",
  "depth cube with a comparison": "samplerCubeShadow",
};

/** A position in `Wire.nodes`. */
export type Expr = number;
export type Pairs<T> = [string, T][];
export type Point = readonly [number, number];
export type NumberArray = Float64Array | Float32Array | Uint32Array | Uint8Array;

export interface GraphNode {
  type: string;
  width: number;
  copies: number;
  operation?: string;
  args?: Expr[];
  columns?: number[];
  key?: string;
  numbers?: number[];
  array?: number;
}

export interface Place {
  source: number;
  line: number;
  column: number;
  length: number;
}

export type Action = { variable: Expr; value: Expr; place: Place; label: string }[];
export type Template = (string | { value: Expr; decimals: number | null })[];
export type Trigger = "tick" | "press" | "drag" | "hold" | "release" | "wheel" | "hover" | "resize";

export interface Handler {
  triggers: Trigger[];
  guard: Expr | null;
  action: Action;
  message: Template | null;
}

export interface Control {
  kind: string;
  label: string;
  value: Expr | null;
  action: Action;
  range: number[];
  options: { label: string; action: Action; is_chosen: Expr }[];
  keys: Pairs<Action>;
  text: Template | null;
}

export interface StepEvent {
  kind: "wait" | "move" | "press" | "release" | "wheel" | "resize" | "key" | "hold" | "let_go" | "apply";
  numbers: number[];
  key: string;
  action: Action;
}

export interface Step {
  title: string;
  events: StepEvent[];
  expectation: { kind: string; text: string; value: Expr | null; pixel: number[]; tolerance: number } | null;
}

export interface Texture {
  name: string;
  kind: "2d" | "cube" | "3d" | "array";
  format: "rgba8" | "srgb8" | "rgba16f" | "rgba32f" | "depth";
  images: number | null;
  size: Expr | null;
  parameters: Pairs<number>;
  mipmaps: boolean;
}

export interface Binding {
  path: string;
  type: string;
  value: Expr;
  place: Place;
}

export interface LiveRows {
  value: Expr;
  length: number;
  order: number | null;
  place: Place;
}

export interface Draw {
  object: number;
  copies: number;
  place: Place;
  pipeline: number;
  uniforms: Binding[];
  vertices: number;
  attributes: Pairs<string | number[]>;
  state: Expr;
  visible: Expr;
  live: Pairs<LiveRows>;
  range: Expr | null;
  instances: Expr | null;
  has_wide_lines: boolean;
  /** Attributes with a row for each copy. They make all copies one instanced draw. */
  streams: Binding[];
}

export interface Target {
  colours: number[];
  depth: number | null;
  face: number;
  level: number;
}

export interface Label {
  copies: number;
  text: Template;
  centre: Expr;
  size: Expr;
  colour: Expr;
  visible: Expr;
}

export interface Pass {
  target: Target;
  view: { viewport: Expr | null; scissor: Expr | null };
  when: Expr;
  every: number;
  rereads: number[];
  is_settled: boolean;
  clear: Expr;
  background: Binding;
  draws: Draw[];
  order: [draw: number, first: number, end: number][];
}

export interface Probe {
  passes: Pass[];
  pixel: Expr | null;
}

export interface Program {
  size: Point;
  antialias: boolean;
  objects: { label: string; parent: number | null; copies: number; values: Pairs<Expr> }[];
  initial: Action;
  handlers: Handler[];
  controls: Control[];
  checks: { name: string; steps: Step[] }[];
  textures: Texture[];
  labels: Label[];
  background: Binding;
  passes: Pass[];
  probes: Probe[];
  identities: { first: number; object: number; view: number }[];
  pictured: Expr[];
  keys: string[];
  picks_on: Trigger[];
  accumulates: boolean;
  keeps_screen: boolean;
  follows_size: boolean;
  is_animated: boolean;
}

export interface Run {
  primitive: string;
  first: number;
  length: number;
  faces_before: number;
}

export interface Pipeline {
  vertex: string;
  fragment: string;
}

export interface Wire {
  version: number;
  program: Program;
  nodes: GraphNode[];
  arrays: { type: string; shape: number[] }[];
  pipelines: Pipeline[];
  vertices: { attributes: Pairs<number>; per_instance: Pairs<number>; indices: number | null; runs: Run[] }[];
  /** One for each of `arrays`. */
  buffers: NumberArray[];
}
