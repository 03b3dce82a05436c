// ---- Carries a plan out in WebGL2 ----

/** @typedef {{program: WebGLProgram, setters: Map<string, (values: number[]) => void>}} Program */
/** @typedef {{texture: WebGLTexture | null, framebuffer?: WebGLFramebuffer | null, shape?: string}} Stored */

/** @type {<T>(cache: Map<string, T>, key: string, make: () => T) => T} */
function cached(cache, key, make) {
  const value = cache.get(key) || make();
  cache.set(key, value);
  return value;
}

class Runner {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Map<string, HTMLImageElement>} pictures TEXTURES, decoded.
   */
  constructor(gl, pictures) {
    if (!gl.getExtension("EXT_color_buffer_float") && !gl.getExtension("EXT_color_buffer_half_float")) {
      throw new Error("Puddle needs floating-point render targets, which this browser lacks");
    }
    this.gl = gl;
    /** @type {Map<string, Program>} */
    this.programs = new Map();
    /** @type {Map<string, WebGLVertexArrayObject | null>} */
    this.grids = new Map();
    /** @type {Map<string, Stored>} */
    this.textures = new Map();
    for (const [name, picture] of pictures) this.upload(name, picture, { mipmaps: true, color: false });
  }

  /** @type {(name: string) => Stored} */
  bind(name) {
    const stored = cached(this.textures, name, () => ({ texture: this.gl.createTexture() }));
    this.gl.bindTexture(this.gl.TEXTURE_2D, stored.texture);
    return stored;
  }

  /**
   * The first row is the bottom one. Colours are premultiplied, and data keep their numbers.
   * @type {(name: string, source: TexImageSource, kind: {mipmaps: boolean, color: boolean}) => void}
   */
  upload(name, source, { mipmaps, color }) {
    const { gl } = this;
    this.bind(name).shape = undefined;
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, color);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, color ? gl.BROWSER_DEFAULT_WEBGL : gl.NONE);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, source);
    if (mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
  }

  /** @type {(vertex: string, fragment: string, defines: string[]) => Program} */
  compile(vertex, fragment, defines) {
    const { gl } = this;
    const program = /** @type {WebGLProgram} */ (gl.createProgram());
    const header = defines.map((define) => `#define ${define}\n`).join("");
    const shaders = [vertex, fragment].map((name) => {
      const stage = name === vertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER;
      const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
      gl.shaderSource(shader, SHADERS[name].replace("\n", `\n${header}`));
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      throw new Error(`${vertex} and ${fragment}: ${logs.join("\n")}`);
    }

    const senders = {
      [gl.FLOAT]: gl.uniform1fv,
      [gl.FLOAT_VEC2]: gl.uniform2fv,
      [gl.FLOAT_VEC3]: gl.uniform3fv,
      [gl.FLOAT_VEC4]: gl.uniform4fv,
      [gl.SAMPLER_2D]: gl.uniform1iv,
      [gl.INT]: gl.uniform1iv,
      [gl.INT_VEC2]: gl.uniform2iv,
      [gl.INT_VEC4]: gl.uniform4iv,
    };
    /** @type {Program["setters"]} */
    const setters = new Map();
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); ++i) {
      const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, i));
      const location = gl.getUniformLocation(program, name);
      setters.set(name.replace("[0]", ""), (values) => senders[type].call(gl, location, values));
    }
    return { program, setters };
  }

  /** @type {(cells: Vec2) => WebGLVertexArrayObject | null} Its vertices' places run over 0..1. */
  makeGrid([columns, rows]) {
    const { gl } = this;
    const corners = [];
    for (let cell = 0; cell < columns * rows; ++cell) {
      for (const [x, y] of [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]) {
        corners.push(((cell % columns) + x) / columns, (Math.floor(cell / columns) + y) / rows);
      }
    }
    const grid = gl.createVertexArray();
    gl.bindVertexArray(grid);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    return grid;
  }

  /** @param {Draw} draw */
  draw({ vertex = "quad.vert", fragment, defines, uniforms, inputs, cells = [1, 1], instances = 1, adds }) {
    const { gl } = this;
    const key = [vertex, fragment, ...defines].join();
    const { program, setters } = cached(this.programs, key, () => this.compile(vertex, fragment, defines));
    if (instances === 0) return;
    gl.useProgram(program);
    const values = { ...uniforms };
    Object.entries(inputs).forEach(([sampler, { name, repeats, mipmaps }], unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      this.bind(name);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR);
      values[sampler] = unit;
    });
    for (const [name, set] of setters) if (name in values) set([values[name]].flat());
    gl[adds ? "enable" : "disable"](gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
    gl.bindVertexArray(cached(this.grids, cells.join(), () => this.makeGrid(cells)));
    gl.drawArraysInstanced(gl.TRIANGLES, 0, 6 * cells[0] * cells[1], instances);
  }

  /** @param {Pass} pass */
  run({ target: { name, size, format, mipmaps }, draws, clear }) {
    const { gl } = this;
    const map = this.bind(name);
    map.framebuffer = map.framebuffer || gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, map.framebuffer);
    if (map.shape !== `${size} ${format}`) {
      map.shape = `${size} ${format}`;
      const [internal, channels, type] = {
        rgba8: [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE],
        rg16f: [gl.RG16F, gl.RG, gl.HALF_FLOAT],
        rgba16f: [gl.RGBA16F, gl.RGBA, gl.HALF_FLOAT],
      }[format];
      gl.texImage2D(gl.TEXTURE_2D, 0, internal, ...size, 0, channels, type, null);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, map.texture, 0);
    }
    gl.viewport(0, 0, ...size);
    if (clear) gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    for (const draw of draws) this.draw(draw);
    if (!mipmaps) return;
    this.bind(name);
    gl.generateMipmap(gl.TEXTURE_2D);
  }
}
