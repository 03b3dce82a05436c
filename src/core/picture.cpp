#include "core/picture.hpp"

namespace puddle {

SharedPicture makePicture(Image image, SharedPicture reduced) {
  bool opaque = true;
  for (std::size_t i = 3; opaque && i < image.rgba.size(); i += 4) opaque = image.rgba[i] == 255;
  return std::make_shared<const Picture>(Picture{std::move(image), opaque, std::move(reduced)});
}

const SharedPicture& enoughFor(double rows, const SharedPicture& picture) {
  // Scaling twice would soften a picture that is drawn near the copy's own size.
  const bool enough = picture->reduced && picture->reduced->image.size.y >= 1.5 * rows;
  return enough ? picture->reduced : picture;
}

SharedPicture findPicture(const Pictures& pictures, const PictureName& name) {
  const auto found = pictures.find(name);
  return found == pictures.end() ? nullptr : found->second;
}

}  // namespace puddle
