// `make web` writes this file from runner/program/, whose classes say what each field means.

/** A position in `Wire.nodes`. */
export type Expr = number;
/** A position in `Wire.buffers`, or in another of its lists. */
export type Position = number;
export type Pairs<T> = [string, T][];
export type Point = readonly [number, number];
export type NumberArray = Float64Array | Float32Array | Int32Array | Uint32Array | Uint8Array;
export type Action = Assignment[];
export type Template = (string | Field)[];

export interface GraphNode {
  type: string;
  width: number;
  copies: number;
  operation?: string;
  args?: Expr[];
  columns?: number[];
  key?: string;
  numbers?: number[];
  array?: Position;
}

export interface Wire {
  version: number;
  program: Program;
  nodes: GraphNode[];
  arrays: { type: string; shape: number[] }[];
  pipelines: Pipeline[];
  /** The pipelines that the draws of `Program.tracing` count in. */
  traced: Pipeline[];
  vertices: PackedVertices[];
  /** One for each of `arrays`. */
  buffers: NumberArray[];
}

export const VERSION = 1;
export const RENAMED = "lesson_es_";
export const FACE = "lesson_face";
export const SKIN = {"joints": "lesson_other_joints", "weights": "lesson_other_weights"};
export const OTHER_END = "lesson_other_end";
export const CORNER = "lesson_corner";
export const ASK = "lesson_ask";
export const INSTANCE = "lesson_instance";
export const KEEPING = 0;
export const DISCARDING = 1;
export const AT_VERTEX = 2;
export const SPLIT = 65536;
export const SAMPLERS: Record<string, string> = {
  "texture": "sampler2D",
  "cube map": "samplerCube",
  "3D texture": "sampler3D",
  "texture array": "sampler2DArray",
  "depth texture with a comparison": "sampler2DShadow",
  "depth cube with a comparison": "samplerCubeShadow"
};

export interface Inspected {
  label: string;
  parent: number | null;
  copies: number;
  values: Pairs<Expr>;
}

export interface Place {
  source: Position;
  line: number;
  column: number;
  length: number;
}

export interface Assignment {
  variable: Expr;
  value: Expr;
  place: Place;
  label: string;
}

export type Trigger = "tick" | "press" | "drag" | "hold" | "release" | "wheel" | "hover" | "resize";

export interface Field {
  value: Expr;
  decimals: number | null;
  written: string;
}

export interface Handler {
  triggers: Trigger[];
  guard: Expr | null;
  action: Assignment[];
  message: (string | Field)[] | null;
}

export interface ControlOption {
  label: string;
  action: Assignment[];
  is_chosen: Expr;
}

export interface Control {
  kind: string;
  label: string;
  place: Place;
  value: Expr | null;
  action: Assignment[];
  range: number[];
  options: ControlOption[];
  keys: Pairs<Assignment[]>;
  text: (string | Field)[] | null;
  visible: Expr | null;
}

export interface StepEvent {
  kind: "wait" | "move" | "press" | "release" | "wheel" | "resize" | "key" | "hold" | "let_go" | "apply";
  numbers: number[];
  key: string;
  action: Assignment[];
}

export interface Expectation {
  kind: "that" | "pixel" | "image" | "message";
  text: string;
  value: Expr | null;
  pixel: number[];
  tolerance: number;
  named: Pairs<Expr>;
}

export interface Step {
  verb: string;
  place: Place;
  events: StepEvent[];
  expectation: Expectation | null;
  screenshot: string | null;
}

export interface Check {
  name: string;
  steps: Step[];
  compared: number[];
}

export interface Texture {
  name: string;
  place: Place;
  kind: "2d" | "cube" | "3d" | "array";
  format: string;
  images: Position | null;
  size: Expr | null;
  parameters: Pairs<number>;
  mipmaps: boolean;
}

export interface Label {
  copies: number;
  text: (string | Field)[];
  centre: Expr;
  size: Expr;
  colour: Expr;
  visible: Expr;
}

export interface Binding {
  path: string;
  type: string;
  value: Expr;
  place: Place;
}

export interface Target {
  colours: number[];
  depth: number | null;
  face: number;
  level: number;
}

export interface View {
  projection: Expr;
  viewport: Expr | null;
  scissor: Expr | null;
}

export interface Pipeline {
  vertex: string;
  fragment: string;
  captured: string[];
}

export interface Run {
  primitive: string;
  first: number;
  length: number;
  faces_before: number;
}

export interface PackedVertices {
  attributes: Pairs<Position>;
  indices: Position | null;
  runs: Run[];
  per_instance: Pairs<Position>;
}

export interface DrawState {
  depth_test: Expr;
  depth_func: Expr;
  depth_mask: Expr;
  cull_face: Expr;
  polygon_offset: Expr;
  blend: Expr;
  blend_func_separate: Expr;
  blend_equation_separate: Expr;
  blend_color: Expr;
  stencil_test: Expr;
  stencil_func: Expr;
  stencil_op: Expr;
  stencil_mask: Expr;
  color_mask: Expr;
}

export interface LiveRows {
  value: Expr;
  length: number;
  order: Position | null;
  place: Place;
}

export interface Filling {
  texture: number;
  value: Expr;
  place: Place;
}

export interface Captured {
  attribute: string;
  type: string;
}

export interface Draw {
  object: number;
  copies: number;
  place: Place;
  pipeline: Position;
  uniforms: Binding[];
  vertices: Position;
  attributes: Pairs<string | number[]>;
  state: DrawState;
  visible: Expr;
  live: Pairs<LiveRows>;
  range: Expr | null;
  instances: Expr | null;
  has_wide_lines: boolean;
  streams: Binding[];
  fillings: Filling[];
  feedback: Captured[];
}

export interface Pass {
  target: Target;
  view: View;
  when: Expr;
  every: number;
  clear: Expr;
  background: Binding;
  draws: Draw[];
  order: [number, number, number][];
  runs: Expr | null;
  restart: Expr[];
  rereads: number[];
  is_settled: boolean;
  is_feedback: boolean;
}

export interface Probe {
  passes: Pass[];
  pixel: Expr | null;
}

export interface Identity {
  first: number;
  object: number;
  view: number;
}

export interface TracedObject {
  name: string;
  path: string;
  parts: number;
  repeat: number;
  shaders: number;
}

export interface TracedPass {
  number: number;
  drawn: Pass;
  objects: TracedObject[];
  is_overtaken: boolean;
}

export interface TracedPipeline {
  vertex: string;
  fragment: string;
  captured: string[];
}

export interface Site {
  role: "input" | "step" | "discard" | "output";
  name: string;
  type: string;
  shape: string;
  views: string[];
  text: number;
  rows: [number, number];
  line: number;
}

export interface ShaderText {
  stage: string;
  name: string;
  source: Position;
  first_line: number;
  text: string;
  off_rows: number[];
}

export interface TracedShaders {
  pipeline: Position;
  sites: Site[];
  texts: ShaderText[];
  has_steps: boolean;
}

export interface Tracing {
  passes: TracedPass[];
  shaders: TracedShaders[];
  redraws: boolean;
  most_steps: number;
  off: Expr;
  on: Expr;
}

export interface Program {
  size: [number, number];
  antialias: boolean;
  objects: Inspected[];
  initial: Assignment[];
  handlers: Handler[];
  substeps: number;
  controls: Control[];
  checks: Check[];
  textures: Texture[];
  picks_on: Trigger[];
  labels: Label[];
  background: Binding;
  passes: Pass[];
  seen: number[];
  probes: Probe[];
  identities: Identity[];
  pictured: Expr[];
  keys: string[];
  accumulates: boolean;
  keeps_screen: boolean;
  is_animated: boolean;
  follows_size: boolean;
  tracing: Tracing | null;
}

export interface Hole {
  value: Expr;
  names: Pairs<string>;
}

export interface Line {
  pieces: (string | Hole)[];
  remark: string;
  shown: Expr | null;
}
