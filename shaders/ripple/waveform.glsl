// The profile of a ring over its life: keys of (time, value), eased from each to the next.
uniform vec2 rippleKeys[64];
uniform int rippleKeyCount;

float waveform(float time) {
  float value = rippleKeys[0].y;
  for (int i = 1; i < rippleKeyCount; ++i) {
    vec2 from = rippleKeys[i - 1];
    vec2 to = rippleKeys[i];
    value += (to.y - from.y) * smoothstep(from.x, to.x, time);
  }
  return value;
}
