#pragma once

#include <glm/vec3.hpp>

#include "effects/floor/floor.hpp"

namespace puddle {

// It orbits a point above the floor. At yaw 0 it looks along -z, with +x to the right.
struct Camera {
  glm::dvec3 eye, right, up, forward;
  Vec2 zoom;  // for x and y: 1 / tan(half the field of view)
  double nearPlane;

  // For shaders/floor/camera.glsl.
  std::vector<Uniform> uniforms() const;
};

// `walker` is the x and z that it follows.
Camera cameraOf(const Floor& floor, Vec2 walker, double aspect);

inline Uniform uniformOf(const std::string& name, glm::dvec3 v) { return {name, {v.x, v.y, v.z}}; }

}  // namespace puddle
