#include "media/orientation.hpp"

#ifdef PUDDLE_HAS_EXIF
#include <libexif/exif-data.h>
#endif

#include <algorithm>
#include <cstring>
#include <memory>
#include <string>

#include "media/parallel.hpp"

namespace puddle {

std::optional<int> exifOrientation(std::string_view exif) {
  if (exif.empty()) return 1;
#ifdef PUDDLE_HAS_EXIF
  // libexif wants JPEG's prefix, which PNG and WebP leave out.
  std::string block(exif);
  if (!block.starts_with("Exif")) block.insert(0, "Exif\0\0", 6);
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()),
      exif_data_unref);
  if (!data) return 1;
  // The other directories describe the thumbnail.
  const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
#else
  return std::nullopt;
#endif
}

Image turnUpright(Image image, int orientation) {
  if (orientation == 1) return image;
  const bool transposed = orientation >= 5;
  // Along the stored picture's own axes.
  const bool flipX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flipY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;

  Image upright(transposed ? Size(image.size.y, image.size.x) : image.size);
  forEachBand(upright.size.y, [&](int first, int end) {
    constexpr int kStrip = 64;  // columns at a time, so that a transposed read stays in the cache
    for (int left = 0; left < upright.size.x; left += kStrip) {
      const int right = std::min(left + kStrip, upright.size.x);
      for (int y = first; y < end; ++y) {
        for (int x = left; x < right; ++x) {
          const Size from = transposed ? Size(y, x) : Size(x, y);
          std::memcpy(upright.at(x, y),
                      image.at(flipX ? image.size.x - 1 - from.x : from.x,
                               flipY ? image.size.y - 1 - from.y : from.y),
                      4);
        }
      }
    }
  });
  return upright;
}

}  // namespace puddle
