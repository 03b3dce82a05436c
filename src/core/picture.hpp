#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "core/image.hpp"

namespace puddle {

// Colours are converted to sRGB on loading. Data (masks, normal maps, noise) keep their numbers.
enum class PictureRole { color, data };

constexpr std::string_view kBuiltinPrefix = "builtin:";

struct PictureName {
  std::string name;  // "builtin:NAME", or an absolute path in UTF-8
  PictureRole role = PictureRole::color;

  auto operator<=>(const PictureName&) const = default;
};

// A decoded picture. It never changes, so its address identifies its pixels.
struct Picture {
  Image image;
  bool opaque = true;
};
using SharedPicture = std::shared_ptr<const Picture>;
using Pictures = std::map<PictureName, SharedPicture>;

SharedPicture makePicture(Image image);

// Null if there is none of that name.
SharedPicture findPicture(const Pictures& pictures, const PictureName& name);

}  // namespace puddle
