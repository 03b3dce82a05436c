#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace puddle {

// RGBA with straight alpha, the top row first, and no padding.
template <class Channel>
struct Pixels {
  Size size{0, 0};
  std::vector<Channel> rgba;

  Pixels() = default;
  explicit Pixels(Size extent) : size(extent), rgba(std::size_t{4} * extent.x * extent.y) {}

  Channel* at(int x, int y) { return &rgba[4 * (static_cast<std::size_t>(y) * size.x + x)]; }
  const Channel* at(int x, int y) const {
    return &rgba[4 * (static_cast<std::size_t>(y) * size.x + x)];
  }
  bool operator==(const Pixels&) const = default;
};

using Image = Pixels<std::uint8_t>;
using DeepImage = Pixels<std::uint16_t>;

}  // namespace puddle
