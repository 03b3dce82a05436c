#include "support/quarters.hpp"

#include <algorithm>

namespace puddle::test {

Image quarters(Size size) {
  Image image(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      std::ranges::copy(kQuarterColors[2 * (2 * y / size.y) + 2 * x / size.x], image.at(x, y));
      image.at(x, y)[3] = 255;
    }
  }
  return image;
}

testing::AssertionResult showsQuarters(const Image& image, int tolerance) {
  for (int quarter = 0; quarter < 4; ++quarter) {
    const std::uint8_t* pixel = image.at(image.size.x * (1 + quarter % 2 * 2) / 4,
                                         image.size.y * (1 + quarter / 2 * 2) / 4);
    for (int c = 0; c < 3; ++c) {
      if (std::abs(pixel[c] - kQuarterColors[quarter][c]) > tolerance) {
        return testing::AssertionFailure() << "quarter " << quarter << ", channel " << c << " is "
                                           << +pixel[c] << ", not " << kQuarterColors[quarter][c];
      }
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace puddle::test
