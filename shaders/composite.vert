// Places the visible part of the scene in the output. `uv` is the scene's.
uniform vec4 sceneRect;   // origin and size, in the scene's uv
uniform vec4 outputRect;  // the same part, in the output's
out vec2 uv;

void main() {
  uv = sceneRect.xy + corner * sceneRect.zw;
  gl_Position = vec4(2.0 * (outputRect.xy + corner * outputRect.zw) - 1.0, 0.0, 1.0);
}
