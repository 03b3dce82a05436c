#include "core/plane.hpp"

namespace puddle {

// Seen from the horizon's middle, a point `below` it is horizon / below times as far away as the
// bottom of the picture.
std::optional<Vec2> toPlane(const Plane& plane, double aspect, Vec2 p) {
  if (!plane.enabled) return p;
  const Vec2 along = towards(plane.roll);
  const Vec2 seen = p - Vec2(aspect / 2, plane.horizon);
  const double below = -dot(seen, leftOf(along));
  if (below <= 0) return std::nullopt;
  const double distance = plane.horizon / below;
  return Vec2(dot(seen, along) * distance, (distance - 1) * plane.horizon / plane.flatten) /
         plane.scale;
}

std::optional<Vec2> fromPlane(const Plane& plane, double aspect, Vec2 point) {
  if (!plane.enabled) return point;
  const Vec2 along = towards(plane.roll);
  const Vec2 scaled = point * plane.scale;
  const double distance = 1 + scaled.y * plane.flatten / plane.horizon;
  if (distance <= 0) return std::nullopt;
  return Vec2(aspect / 2, plane.horizon) +
         (along * scaled.x - leftOf(along) * plane.horizon) / distance;
}

}  // namespace puddle
