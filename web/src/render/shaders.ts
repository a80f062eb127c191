import { type Message, message } from "../program/message";
import { type Pipeline, RENAMED } from "../program/types";
import { Blocks, type Send } from "./blocks";

export type GL = WebGL2RenderingContext;

/** Raised precision hides stages that disagree on it, so an edit may bring a form that is linked only to check that. */
export type Edited = Pipeline & { asWritten?: Pipeline };

/** The browser's logs, for the steps that failed. */
export class Refusal extends Error {
  readonly wording: Message;

  constructor(
    readonly pipeline: number,
    readonly logs: { vertex?: string; fragment?: string; link?: string },
  ) {
    super(Object.values(logs).join("\n").replaceAll("\0", ""));
    this.wording = message("This browser refuses a shader: {log}", { log: this.message });
  }
}

// Each GLSL type's GL constant.
const TYPES: Record<number, string> = {
  ...{ 5126: "float", 35664: "vec2", 35665: "vec3", 35666: "vec4", 35674: "mat2", 35675: "mat3", 35676: "mat4" },
  ...{ 5124: "int", 35667: "ivec2", 35668: "ivec3", 35669: "ivec4" },
  ...{ 5125: "uint", 36294: "uvec2", 36295: "uvec3", 36296: "uvec4" },
  ...{ 35670: "bool", 35671: "bvec2", 35672: "bvec3", 35673: "bvec4", 35678: "sampler2D", 35680: "samplerCube" },
  ...{ 35679: "sampler3D", 36289: "sampler2DArray", 35682: "sampler2DShadow", 36293: "samplerCubeShadow" },
  ...{ 36298: "isampler2D", 36300: "isamplerCube", 36299: "isampler3D", 36303: "isampler2DArray" },
  ...{ 36306: "usampler2D", 36308: "usamplerCube", 36307: "usampler3D", 36311: "usampler2DArray" },
};

export interface Uniform {
  type: string;
  width: number;
  /** The texture unit, if it is a sampler. */
  unit: number;
  send: Send;
  /** What it was last sent from. */
  last?: unknown;
}

/** A pipeline, linked. The browser says what it uses, which may be more than the exporter's driver said. */
export class LinkedShaders {
  readonly handle: WebGLProgram;
  readonly uniforms = new Map<string, Uniform>();
  readonly attributes = new Map<string, { location: number; type: string }>();

  private readonly blocks: Blocks;

  constructor(
    private readonly gl: GL,
    pipeline: Edited,
    number: number,
  ) {
    if (pipeline.asWritten) new LinkedShaders(gl, pipeline.asWritten, number).delete();
    const logs: Refusal["logs"] = {};
    this.handle = gl.createProgram();
    for (const stage of ["vertex", "fragment"] as const) {
      const shader = gl.createShader(stage === "vertex" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
      gl.shaderSource(shader, pipeline[stage]);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) logs[stage] = gl.getShaderInfoLog(shader) ?? "";
      gl.attachShader(this.handle, shader);
      gl.deleteShader(shader); // It lives for as long as it is attached.
    }
    const isCompiled = !Object.keys(logs).length;
    if (pipeline.captured.length) gl.transformFeedbackVaryings(this.handle, pipeline.captured, gl.SEPARATE_ATTRIBS);
    if (isCompiled) gl.linkProgram(this.handle);
    if (!isCompiled || !gl.getProgramParameter(this.handle, gl.LINK_STATUS)) {
      const refusal = new Refusal(number, isCompiled ? { link: gl.getProgramInfoLog(this.handle) ?? "" } : logs);
      gl.deleteProgram(this.handle);
      throw refusal;
    }
    this.blocks = new Blocks(gl, this.handle);
    this.introspect(gl);
  }

  use(): void {
    this.gl.useProgram(this.handle);
    this.blocks.bind();
  }

  delete(): void {
    this.gl.deleteProgram(this.handle);
    this.blocks.delete();
  }

  private introspect(gl: GL): void {
    gl.useProgram(this.handle);
    for (let at = 0, units = 0; at < gl.getProgramParameter(this.handle, gl.ACTIVE_UNIFORMS); at++) {
      const { name, size, type: constant } = gl.getActiveUniform(this.handle, at)!;
      for (let item = 0; item < size; item++) {
        const [path, type] = [name.replace(/\[0]$/, `[${item}]`), TYPES[constant] ?? "other type"];
        const [block, side] = [this.blocks.nameOf(at), Number(type.at(-1)) || 1];
        if (block) {
          const columns = type.startsWith("mat") ? side : 1;
          const [member, send] = [
            path.startsWith(`${block}.`) ? path : `${block}.${path}`,
            this.blocks.sender(at, item, columns, side),
          ];
          this.uniforms.set(member.replaceAll(RENAMED, ""), { type, unit: -1, width: columns * side, send });
          continue;
        }
        const location = gl.getUniformLocation(this.handle, path);
        const unit = type.includes("sampler") ? units++ : -1;
        if (unit >= 0) gl.uniform1i(location, unit);
        this.uniforms.set(path.replaceAll(RENAMED, ""), { type, unit, ...sender(gl, location, type) });
      }
    }
    for (let at = 0; at < gl.getProgramParameter(this.handle, gl.ACTIVE_ATTRIBUTES); at++) {
      const { name, type } = gl.getActiveAttrib(this.handle, at)!;
      const location = gl.getAttribLocation(this.handle, name);
      if (location >= 0) this.attributes.set(name.replace(RENAMED, ""), { location, type: TYPES[type] ?? "" });
    }
  }
}

function sender(gl: GL, location: WebGLUniformLocation | null, type: string): Pick<Uniform, "width" | "send"> {
  const side = Number(type.at(-1)) || 1;
  if (type.startsWith("mat")) {
    const send = gl[`uniformMatrix${side}fv` as "uniformMatrix4fv"].bind(gl, location, false);
    return { width: side * side, send: (data, offset) => send(data as Float32Array, offset, side * side) };
  }
  const letters = { i: "i", b: "i", u: "ui" }[type.charAt(0)] ?? "f";
  const send = gl[`uniform${side}${letters}v` as "uniform4fv"].bind(gl, location);
  return { width: side, send: (data, offset) => send(data as Float32Array, offset, side) };
}
