#pragma once

#include "core/image.hpp"
#include "media/metadata.hpp"

// The libraries that read pictures. Their errors give the cause; the caller adds the file's name.
namespace puddle {

// A picture as its file holds it.
struct StoredPicture {
  Image image;
  Metadata metadata;
};

struct Decoder {
  // From the header alone. Nothing if `bytes` end before it does.
  std::optional<Size> (*measure)(std::string_view bytes);
  StoredPicture (*decode)(std::string_view bytes);
};

extern const Decoder kStbDecoder;  // PNG, JPEG, GIF, BMP, TGA
extern const Decoder kWebpDecoder;
extern const Decoder kHeifDecoder;  // HEIC, AVIF

}  // namespace puddle
