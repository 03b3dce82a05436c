// A perspective camera, in world units.
uniform vec3 cameraEye;
uniform vec3 cameraRight;
uniform vec3 cameraUp;
uniform vec3 cameraForward;
uniform vec2 cameraZoom;  // for x and y: 1 / tan(half the field of view)
uniform float cameraNear;

// The far plane is at infinity.
vec4 clipOf(vec3 fromEye) {
  float ahead = dot(fromEye, cameraForward);
  return vec4(cameraZoom * vec2(dot(fromEye, cameraRight), dot(fromEye, cameraUp)), ahead - 2.0 * cameraNear, ahead);
}

// The same spot on screen, but `lead` units nearer in depth, to clear the floor that it rests on.
vec4 clipLeading(vec3 world, float lead) {
  vec3 fromEye = world - cameraEye;
  return clipOf(fromEye * max(1.0 - lead / max(length(fromEye), 1e-6), 0.2));
}
