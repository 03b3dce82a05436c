#pragma once

#include <optional>
#include <string_view>

#include "core/image.hpp"

namespace puddle {

// The orientation in an EXIF block, from 1 (upright) to 8. Nothing in a build without libexif.
std::optional<int> exifOrientation(std::string_view exif);

Image turnUpright(Image image, int orientation);

}  // namespace puddle
