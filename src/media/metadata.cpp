#include "media/metadata.hpp"

#include <zlib.h>

#include <map>

namespace puddle {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kLargestProfile = 16 << 20;

const Bytef* zlibBytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

}  // namespace

std::uint32_t bigEndian(std::string_view bytes, std::size_t offset, std::size_t count) {
  std::uint32_t number = 0;
  for (std::size_t i = offset; i < offset + count && i < bytes.size(); ++i) {
    number = number << 8 | static_cast<std::uint8_t>(bytes[i]);
  }
  return number;
}

std::optional<std::string> inflated(std::string_view stream, std::size_t limit) {
  // Deflate packs by at most 1032 to 1.
  std::string bytes(std::min(limit, 1032 * stream.size()), '\0');
  uLongf size = bytes.size();
  if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, zlibBytes(stream), stream.size()) !=
          Z_OK ||
      size > bytes.size()) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

std::optional<PngChunk> findPngChunk(std::string_view bytes, std::string_view type,
                                     std::string_view prefix) {
  if (!bytes.starts_with(kPngSignature)) return std::nullopt;
  bytes.remove_prefix(kPngSignature.size());
  // Each is its length, type, data and checksum.
  while (bytes.size() >= 8 && bytes.substr(4, 4) != "IEND") {
    const std::uint32_t length = bigEndian(bytes, 0, 4);
    const std::string_view data = bytes.substr(8, length);
    const bool whole = bytes.size() >= 12ULL + length;
    if (bytes.substr(4, 4) == type && data.starts_with(prefix)) {
      return PngChunk{data, whole && crc32(0, zlibBytes(bytes) + 4, length + 4) ==
                                         bigEndian(bytes, 8 + data.size(), 4)};
    }
    if (!whole) break;
    bytes.remove_prefix(12 + data.size());
  }
  return std::nullopt;
}

Metadata pngMetadata(std::string_view bytes) {
  Metadata metadata;
  if (const auto exif = findPngChunk(bytes, "eXIf")) metadata.exif = exif->data;
  if (const auto codes = findPngChunk(bytes, "cICP")) {
    metadata.codes = {static_cast<int>(bigEndian(codes->data, 0, 1)),
                      static_cast<int>(bigEndian(codes->data, 1, 1))};
  }
  if (const auto profile = findPngChunk(bytes, "iCCP")) {
    // A name, its zero, and the method of compression come first.
    const std::size_t start = std::min(profile->data.find('\0') + 2, profile->data.size());
    // If it will not inflate, lcms2 will not take it either, and the user is told.
    metadata.icc = inflated(profile->data.substr(start), kLargestProfile).value_or("damaged");
  }
  return metadata;
}

Metadata jpegMetadata(std::string_view bytes) {
  constexpr auto kExif = "Exif\0\0"sv;
  constexpr auto kIcc = "ICC_PROFILE\0"sv;  // then this part's number, and the count of parts
  constexpr unsigned kApp1 = 0xe1, kApp2 = 0xe2, kStartOfScan = 0xda;

  Metadata metadata;
  std::map<unsigned, std::string_view> profileParts;
  std::size_t at = 2;
  while ((at = bytes.find('\xff', at)) != std::string_view::npos && at + 4 <= bytes.size()) {
    const unsigned marker = bigEndian(bytes, at + 1, 1);
    if (marker == kStartOfScan) break;
    if (marker == 0xff) {  // padding
      ++at;
      continue;
    }
    const std::size_t length = std::max(2U, bigEndian(bytes, at + 2, 2));
    const std::string_view data = bytes.substr(at + 4, length - 2);
    if (marker == kApp1 && data.starts_with(kExif) && metadata.exif.empty()) metadata.exif = data;
    if (marker == kApp2 && data.starts_with(kIcc) && data.size() > kIcc.size() + 2) {
      profileParts[bigEndian(data, kIcc.size(), 1)] = data.substr(kIcc.size() + 2);
    }
    at += 2 + length;
  }
  for (const auto& [number, part] : profileParts) metadata.icc += part;
  return metadata;
}

}  // namespace puddle
