#pragma once

#include "effects/ripple/ripple.hpp"

namespace puddle {

// A drop as it is at one moment.
struct Ring {
  Vec2 centre{0, 0};  // on the water plane
  double age = 0;
  double weight = 1;
  double direction = 0;
  double spread = 360;
};

constexpr std::size_t kMostRings = 128;

// The newest drops that still show, from every source, newest first. Outside a loop, the time that
// this takes does not grow with the number of past clicks.
std::vector<Ring> ringsAt(const Ripple& ripple, const Frame& frame, Notes& notes);

// The radius beyond which falloff has left nothing to see.
double reachOf(const Ripple& ripple);

}  // namespace puddle
