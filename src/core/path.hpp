#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace puddle {

using Path = std::filesystem::path;

// Every std::string in Puddle is UTF-8. A path made straight from one is not, on Windows.
inline Path toPath(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string toText(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace puddle
