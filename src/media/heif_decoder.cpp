#include "core/error.hpp"
#include "media/decoders.hpp"

#ifdef PUDDLE_HAS_HEIF

#include <libheif/heif.h>

#include <algorithm>
#include <memory>

namespace puddle {
namespace {

void check(const heif_error& error) {
  if (error.code == heif_error_Ok) return;
  std::string_view message = error.message;
  message = message.substr(0, message.find('\n'));
  if (error.subcode == heif_suberror_Unsupported_codec) {
    throw badEnvironment("libheif has no decoder for it ({})", message);
  }
  throw badInput("the file is truncated or damaged ({})", message);
}

// The main picture of a file, not yet decoded.
struct Primary {
  std::shared_ptr<heif_context> file;
  std::shared_ptr<heif_image_handle> handle;
};

Primary openPrimary(std::string_view bytes) {
  [[maybe_unused]] static const heif_error started = heif_init(nullptr);
  const std::shared_ptr<heif_context> file(heif_context_alloc(), heif_context_free);
  check(
      heif_context_read_from_memory_without_copy(file.get(), bytes.data(), bytes.size(), nullptr));
  heif_image_handle* handle = nullptr;
  check(heif_context_get_primary_image_handle(file.get(), &handle));
  return {file, {handle, heif_image_handle_release}};
}

std::optional<Size> measure(std::string_view bytes) {
  try {
    const Primary primary = openPrimary(bytes);
    return Size(heif_image_handle_get_width(primary.handle.get()),
                heif_image_handle_get_height(primary.handle.get()));
  } catch (const Error&) {
    return std::nullopt;
  }
}

// No EXIF: the container holds the orientation, which libheif has applied.
Metadata metadataOf(const heif_image_handle* handle, const heif_image* image) {
  Metadata metadata;
  metadata.icc.resize(heif_image_handle_get_raw_color_profile_size(handle));
  if (!metadata.icc.empty()) {
    check(heif_image_handle_get_raw_color_profile(handle, metadata.icc.data()));
  }
  // The codes are in the container, or else only in the video stream.
  heif_color_profile_nclx* codes = nullptr;
  if (heif_image_handle_get_nclx_color_profile(handle, &codes).code == heif_error_Ok ||
      heif_image_get_nclx_color_profile(image, &codes).code == heif_error_Ok) {
    metadata.codes = {codes->color_primaries, codes->transfer_characteristics};
    heif_nclx_color_profile_free(codes);
  }
  return metadata;
}

void unpremultiply(Image& image) {
  for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
    const int alpha = image.rgba[i + 3];
    for (std::size_t c = i; c < i + 3 && alpha > 0; ++c) {
      image.rgba[c] = std::min(255, (image.rgba[c] * 255 + alpha / 2) / alpha);
    }
  }
}

StoredPicture decode(std::string_view bytes) {
  const Primary primary = openPrimary(bytes);
  heif_image* decoded = nullptr;
  check(heif_decode_image(primary.handle.get(), &decoded, heif_colorspace_RGB,
                          heif_chroma_interleaved_RGBA, nullptr));
  const std::shared_ptr<heif_image> owner(decoded, heif_image_release);

  int stride = 0;
  const std::uint8_t* rows =
      heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
  if (rows == nullptr) throw badInput("libheif gave no pixels for it");
  Image image({heif_image_get_width(decoded, heif_channel_interleaved),
               heif_image_get_height(decoded, heif_channel_interleaved)});
  for (int y = 0; y < image.size.y; ++y) {
    std::copy_n(rows + static_cast<std::size_t>(y) * stride, 4 * image.size.x, image.at(0, y));
  }
  if (heif_image_handle_is_premultiplied_alpha(primary.handle.get())) unpremultiply(image);
  return {std::move(image), metadataOf(primary.handle.get(), decoded)};
}

}  // namespace

const Decoder kHeifDecoder{measure, decode};

}  // namespace puddle

#else

const puddle::Decoder puddle::kHeifDecoder{
    [](std::string_view) { return std::optional<Size>(); },
    [](std::string_view) -> StoredPicture {
      throw badEnvironment("HEIC and AVIF need libheif, and this Puddle was built without it");
    }};

#endif
