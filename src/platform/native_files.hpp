#pragma once

#include <system_error>

#include "core/path.hpp"

// What files.cpp needs and <filesystem> lacks.
namespace puddle {

// These two fail with std::errc::file_exists rather than touch a file of that name.
std::error_code createEmptyFile(const Path& path);
std::error_code renameToNew(const Path& from, const Path& to);

std::error_code flushToDisk(const Path& path);

}  // namespace puddle
