#include "core/picture.hpp"

namespace puddle {

SharedPicture makePicture(Image image) {
  bool opaque = true;
  for (std::size_t i = 3; opaque && i < image.rgba.size(); i += 4) opaque = image.rgba[i] == 255;
  return std::make_shared<const Picture>(Picture{std::move(image), opaque});
}

SharedPicture findPicture(const Pictures& pictures, const PictureName& name) {
  const auto found = pictures.find(name);
  return found == pictures.end() ? nullptr : found->second;
}

}  // namespace puddle
