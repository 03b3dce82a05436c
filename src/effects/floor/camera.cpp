#include "effects/floor/camera.hpp"

namespace puddle {

std::vector<Uniform> Camera::uniforms() const {
  return {uniformOf("cameraEye", eye), uniformOf("cameraRight", right),
          uniformOf("cameraUp", up),   uniformOf("cameraForward", forward),
          {"cameraZoom", zoom},        {"cameraNear", nearPlane}};
}

Camera cameraOf(const Floor& floor, Vec2 walker, double aspect) {
  const Vec2 yaw = towards(floor.cameraYaw);
  const Vec2 pitch = towards(floor.cameraPitch);
  const glm::dvec3 level(-yaw.y, 0, -yaw.x);
  const glm::dvec3 sky(0, 1, 0);
  const glm::dvec3 forward = pitch.x * level - pitch.y * sky;
  const Vec2 followed = floor.cameraFollow * walker;
  const glm::dvec3 target(followed.x, floor.cameraHeight, followed.y);
  const double zoom = 1 / std::tan(floor.cameraFov * kTau / 720);
  return {.eye = target - floor.cameraDistance * forward,
          .right = {yaw.x, 0, -yaw.y},
          .up = pitch.y * level + pitch.x * sky,
          .forward = forward,
          .zoom = {zoom / aspect, zoom},
          .nearPlane = floor.cameraDistance / 20};  // far enough out for 16 bits of depth
}

}  // namespace puddle
