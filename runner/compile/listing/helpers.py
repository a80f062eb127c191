"""The functions that every hand-written WebGL program has, each with the remark that goes above it."""

from runner.source.messages import Message

HELPERS = {
    "link": (
        Message("Compiles two shaders, and links them into a program."),
        """function link(vertexSource, fragmentSource) {
  const program = gl.createProgram();
  for (const [type, source] of [[gl.VERTEX_SHADER, vertexSource], [gl.FRAGMENT_SHADER, fragmentSource]]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}""",
    ),
    "upload": (
        Message("Copies an array to the GPU."),
        """function upload(kind, array, buffer = gl.createBuffer()) {
  gl.bindBuffer(kind, buffer);
  gl.bufferData(kind, array, gl.STATIC_DRAW);
  return buffer;
}""",
    ),
    "feed": (
        Message("Makes an attribute read its values from a buffer."),
        """function feed(program, name, buffer, size) {
  const location = gl.getAttribLocation(program, name);
  if (location < 0) return;
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
}""",
    ),
    "feedColumns": (
        Message("Feeds a matrix, whole numbers, or with a divisor of 1 a value for each instance."),
        """function feedColumns(program, name, buffer, size, columns, divisor, type) {
  const location = gl.getAttribLocation(program, name), stride = 4 * size * columns;
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  for (let at = 0; location >= 0 && at < columns; at++) {
    gl.enableVertexAttribArray(location + at);
    if (type === gl.FLOAT) gl.vertexAttribPointer(location + at, size, type, false, stride, 4 * size * at);
    else gl.vertexAttribIPointer(location + at, size, type, stride, 0);
    gl.vertexAttribDivisor(location + at, divisor);
  }
}""",
    ),
    "fix": (
        Message("Gives an attribute the same value at every vertex."),
        """function fix(program, name, value) {
  const location = gl.getAttribLocation(program, name);
  if (location >= 0) gl.vertexAttrib4fv(location, value);
}""",
    ),
    "member": (
        Message("Writes one member of a uniform block, where the program says that it lies."),
        """function member(program, names, item, columns, array) {
  const index = gl.getUniformIndices(program, names).find((each) => each !== gl.INVALID_INDEX);
  const ask = (what) => gl.getActiveUniforms(program, [index], what)[0];
  const start = ask(gl.UNIFORM_OFFSET) + item * ask(gl.UNIFORM_ARRAY_STRIDE), rows = array.length / columns;
  if (columns > 1 && ask(gl.UNIFORM_IS_ROW_MAJOR))
    array = array.map((_, at) => array[(at % rows) * rows + Math.floor(at / rows)]);
  for (let at = 0; at < columns; at++) {
    gl.bufferSubData(gl.UNIFORM_BUFFER, start + at * ask(gl.UNIFORM_MATRIX_STRIDE), array, at * rows, rows);
  }
}""",
    ),
    "keep": (
        Message("Copies what transform feedback has written into an attribute's own buffer."),
        """function keep(index, spare, buffer, bytes) {
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, index, null);
  gl.bindBuffer(gl.COPY_READ_BUFFER, spare);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, 0, 0, bytes);
  gl.bindBuffer(gl.COPY_READ_BUFFER, null);
}""",
    ),
    "floats": (
        Message("Floats in textures need two extensions."),
        'gl.getExtension("EXT_color_buffer_float");\ngl.getExtension("OES_texture_float_linear");',
    ),
}
