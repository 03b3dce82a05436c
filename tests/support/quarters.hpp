#pragma once

#include <gtest/gtest.h>

#include <array>

#include "core/image.hpp"

// A picture that shows if it is turned, flipped or off in colour.
namespace puddle::test {

// Top left, top right, bottom left, bottom right.
constexpr std::array<std::array<int, 3>, 4> kQuarterColors{
    {{200, 60, 50}, {60, 180, 80}, {50, 80, 200}, {230, 210, 70}}};

Image quarters(Size size);

// Looks at the middle of each quarter.
testing::AssertionResult showsQuarters(const Image& image, int tolerance);

}  // namespace puddle::test
