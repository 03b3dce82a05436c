#pragma once

#include <array>
#include <cstdint>

namespace puddle {

// PCG3D, from Jarzynski and Olano, "Hash Functions for GPU Rendering" (2020). Negative inputs wrap.
// The twin of shaders/lib/hash.glsl.
constexpr std::array<std::uint32_t, 3> hash(std::int64_t x, std::int64_t y, std::int64_t z) {
  std::array v{static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y),
               static_cast<std::uint32_t>(z)};
  const auto mix = [&v] {
    v[0] += v[1] * v[2];
    v[1] += v[2] * v[0];
    v[2] += v[0] * v[1];
  };
  for (auto& word : v) word = word * 1664525U + 1013904223U;
  mix();
  for (auto& word : v) word ^= word >> 16;
  mix();
  return v;
}

// In [0, 1), and exact in a float.
constexpr double unit(std::uint32_t word) { return (word >> 8) / 16777216.0; }

}  // namespace puddle
