#pragma once

#include <cstdint>

namespace puddle {

// sRGB, as in "#rrggbb".
struct Color {
  std::uint8_t r = 255, g = 255, b = 255;

  bool operator==(const Color&) const = default;
};

}  // namespace puddle
