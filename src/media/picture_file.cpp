#include "media/picture_file.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "media/color_profile.hpp"
#include "media/decoders.hpp"
#include "media/orientation.hpp"
#include "media/resize.hpp"
#include "platform/files.hpp"

namespace puddle {
namespace {

// Enough for the header of any picture that people have, behind its thumbnail and profile.
constexpr std::size_t kHeaderBytes = 4 << 20;

bool hasAt(std::string_view bytes, std::size_t offset, std::string_view text) {
  return offset <= bytes.size() && bytes.substr(offset).starts_with(text);
}

// A video has the same first box, with other brands in it.
bool isHeif(std::string_view bytes) {
  if (!hasAt(bytes, 4, "ftyp")) return false;
  const std::string_view brands = bytes.substr(0, bigEndian(bytes, 0, 4));
  return std::ranges::any_of(std::array{"mif1", "heic", "heix", "avif", "avis"},
                             [&](const char* brand) { return brands.find(brand) != brands.npos; });
}

// TGA has no signature, only a header with few legal values. No text has them.
bool isTga(std::string_view bytes) {
  const auto isOneOf = [bytes](std::size_t offset, std::initializer_list<int> values) {
    return std::ranges::count(values, bytes[offset]) > 0;
  };
  constexpr std::size_t kPalette = 1, kType = 2, kDepth = 16;
  return bytes.size() >= 18 && isOneOf(kPalette, {0, 1}) && isOneOf(kType, {1, 2, 3, 9, 10, 11}) &&
         isOneOf(kDepth, {8, 15, 16, 24, 32});
}

const Decoder* decoderFor(std::string_view bytes) {
  if (hasAt(bytes, 0, "RIFF") && hasAt(bytes, 8, "WEBP")) return &kWebpDecoder;
  if (isHeif(bytes)) return &kHeifDecoder;
  const bool signature = std::ranges::any_of(
      std::array<std::string_view, 5>{kPngSignature, "\xff\xd8\xff", "GIF87a", "GIF89a", "BM"},
      [&](std::string_view start) { return bytes.starts_with(start); });
  return signature || isTga(bytes) ? &kStbDecoder : nullptr;
}

// All that can be refused without decoding. `start` may be only the first part of the file.
const Decoder& checkHeader(std::string_view start) {
  if (start.empty()) throw badInput("the file is empty");
  const Decoder* decoder = decoderFor(start);
  if (decoder == nullptr) {
    throw badInput("it is not {}", kPictureKinds);
  }
  if (const auto size = decoder->measure(start);
      size && 1LL * size->x * size->y > kMostPicturePixels) {
    throw badInput("it is {}x{}, which is over the limit of {} megapixels", size->x, size->y,
                   kMostPicturePixels / 1'000'000);
  }
  return *decoder;
}

DecodedPicture prepare(StoredPicture stored, std::string_view name, const DecodeOptions& options) {
  Image& image = stored.image;
  if (image.rgba.empty()) throw badInput("it has no pixels");
  std::vector<std::string> notices;

  const std::optional<int> orientation = exifOrientation(stored.metadata.exif);
  if (!orientation) {
    notices.push_back(
        fmt::format("{} may be on its side: this Puddle was built without libexif", name));
  }
  image = turnUpright(std::move(image), orientation.value_or(1));

  if (const Size size = fitWithin(image.size, Size(options.largestSide)); size != image.size) {
    notices.push_back(fmt::format("{} is {}x{}, too large for the GPU; it is scaled down to {}x{}",
                                  name, image.size.x, image.size.y, size.x, size.y));
    image = shrink(image, size);
  }
  if (options.role == PictureRole::color) {
    if (const auto fault = convertToSrgb(image, stored.metadata)) {
      notices.push_back(fmt::format("the colours of {} may be off: {}", name, *fault));
    }
  }
  return {std::move(image), std::move(notices)};
}

// Puts the picture's name in what `work` throws.
template <class Work>
auto naming(std::string_view name, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(error.cause(), fmt::format("cannot open {}: {}", name, error.what()));
  } catch (const std::bad_alloc&) {
    throw badEnvironment("cannot open {}: there is not enough memory", name);
  }
}

}  // namespace

DecodedPicture decodePicture(std::string_view bytes, std::string_view name,
                             const DecodeOptions& options) {
  return naming(name, [&] { return prepare(checkHeader(bytes).decode(bytes), name, options); });
}

DecodedPicture readPicture(const Path& path, const DecodeOptions& options) {
  const std::string name = toText(path);
  std::string bytes = readStart(path, kHeaderBytes);
  if (bytes.size() == kHeaderBytes) {
    naming(name, [&] { checkHeader(bytes); });
    bytes = readFile(path, kLargestPictureBytes);
  }
  return decodePicture(bytes, name, options);
}

bool startsLikePicture(std::string_view start) { return decoderFor(start) != nullptr; }

std::vector<std::string> pictureExtensions() {
  return {"png", "jpg", "jpeg", "webp", "avif", "heic", "heif", "gif", "bmp", "tga"};
}

}  // namespace puddle
