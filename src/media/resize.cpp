#include "media/resize.hpp"

#include <algorithm>
#include <array>

#include "media/parallel.hpp"

namespace puddle {
namespace {

// The source pixels that make one pixel of the result, along one axis.
struct Taps {
  int first = 0;
  std::vector<float> weights;
};

// Mitchell and Netravali's cubic with B = C = 1/3, "Reconstruction Filters in Computer Graphics".
double cubic(double x) {
  x = std::abs(x);
  if (x < 1) return (7 * x * x * x - 12 * x * x + 16.0 / 3) / 6;
  return x < 2 ? (-7.0 / 3 * x * x * x + 12 * x * x - 20 * x + 32.0 / 3) / 6 : 0;
}

Taps tapsFor(int index, int from, int to) {
  if (from == to) return {index, {1}};
  const double scale = static_cast<double>(from) / to;
  const double centre = (index + 0.5) * scale - 0.5;
  Taps taps{std::max(0, static_cast<int>(std::ceil(centre - 2 * scale))), {}};
  const int last = std::min(from - 1, static_cast<int>(centre + 2 * scale));
  double sum = 0;
  for (int i = taps.first; i <= last; ++i) {
    sum += taps.weights.emplace_back(cubic((i - centre) / scale));
  }
  for (float& weight : taps.weights) weight /= sum;
  return taps;
}

// A clear pixel counts for a little, so that an area of nothing else keeps its colour.
constexpr float kLeastCover = 1.0F / 1024;

void addRow(std::vector<float>& sums, const std::uint8_t* row, float weight) {
  for (std::size_t i = 0; i < sums.size(); i += 4) {
    const float cover = weight * (row[i + 3] + kLeastCover);
    sums[i] += cover * row[i];
    sums[i + 1] += cover * row[i + 1];
    sums[i + 2] += cover * row[i + 2];
    sums[i + 3] += cover;
  }
}

std::uint8_t level(float value) {
  return static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.0F, 255.0F));
}

void gather(const std::vector<float>& sums, const Taps& taps, std::uint8_t* pixel) {
  std::array<float, 4> sum{};
  const float* source = &sums[4 * static_cast<std::size_t>(taps.first)];
  for (const float weight : taps.weights) {
    for (float& channel : sum) channel += weight * *source++;
  }
  for (int c = 0; c < 3; ++c) pixel[c] = sum[3] > 0 ? level(sum[c] / sum[3]) : 0;
  pixel[3] = level(sum[3]);
}

}  // namespace

Size fitWithin(Size size, Size bounds) {
  const double scale = std::min(
      {1.0, static_cast<double>(bounds.x) / size.x, static_cast<double>(bounds.y) / size.y});
  return {std::max(1L, std::lround(size.x * scale)), std::max(1L, std::lround(size.y * scale))};
}

Image shrink(const Image& image, Size size) {
  std::vector<Taps> across(size.x);
  for (int x = 0; x < size.x; ++x) across[x] = tapsFor(x, image.size.x, size.x);

  Image result(size);
  forEachBand(size.y, [&](int first, int end) {
    std::vector<float> sums(std::size_t{4} * image.size.x);
    for (int y = first; y < end; ++y) {
      std::ranges::fill(sums, 0.0F);
      const Taps down = tapsFor(y, image.size.y, size.y);
      int row = down.first;
      for (const float weight : down.weights) addRow(sums, image.at(0, row++), weight);
      for (int x = 0; x < size.x; ++x) gather(sums, across[x], result.at(x, y));
    }
  });
  return result;
}

}  // namespace puddle
