// Uniform blocks: a buffer for each, laid out as the browser says.

type GL = WebGL2RenderingContext;
export type Send = (data: Float32Array | Int32Array | Uint32Array, offset: number) => void;

/** The uniform blocks of one linked program. */
export class Blocks {
  private readonly buffers: WebGLBuffer[];

  constructor(
    private readonly gl: GL,
    private readonly program: WebGLProgram,
  ) {
    this.buffers = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) }, (_, number) => {
      const buffer = gl.createBuffer();
      gl.uniformBlockBinding(program, number, number);
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
      const size = gl.getActiveUniformBlockParameter(program, number, gl.UNIFORM_BLOCK_DATA_SIZE);
      gl.bufferData(gl.UNIFORM_BUFFER, size, gl.DYNAMIC_DRAW);
      return buffer;
    });
  }

  bind(): void {
    for (const [number, buffer] of this.buffers.entries())
      this.gl.bindBufferBase(this.gl.UNIFORM_BUFFER, number, buffer);
  }

  private ask(uniform: number, what: number): number {
    return this.gl.getActiveUniforms(this.program, [uniform], what)[0];
  }

  /** Gives the name of the block that holds an active uniform, if one does. */
  nameOf(uniform: number): string | null {
    const block = this.buffers.length ? this.ask(uniform, this.gl.UNIFORM_BLOCK_INDEX) : -1;
    return block < 0 ? null : this.gl.getActiveUniformBlockName(this.program, block);
  }

  /** Gives what sends one item of an array, or item 0 of anything else. A matrix has several `columns`. */
  sender(uniform: number, item: number, columns: number, rows: number): Send {
    const { gl } = this;
    const buffer = this.buffers[this.ask(uniform, gl.UNIFORM_BLOCK_INDEX)]!;
    const start = this.ask(uniform, gl.UNIFORM_OFFSET) + item * this.ask(uniform, gl.UNIFORM_ARRAY_STRIDE);
    const stride = this.ask(uniform, gl.UNIFORM_MATRIX_STRIDE);
    const isRowMajor = columns > 1 && this.ask(uniform, gl.UNIFORM_IS_ROW_MAJOR);
    return (data, offset) => {
      const own = data.subarray(offset, offset + columns * rows);
      const lines = isRowMajor ? own.map((_, at) => own[(at % rows) * rows + Math.floor(at / rows)]!) : own;
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
      for (let at = 0; at < columns; at++)
        gl.bufferSubData(gl.UNIFORM_BUFFER, start + at * stride, lines, at * rows, rows);
    };
  }

  delete(): void {
    for (const buffer of this.buffers) this.gl.deleteBuffer(buffer);
  }
}
