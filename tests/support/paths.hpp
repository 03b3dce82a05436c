#pragma once

#include <filesystem>

namespace puddle::test {

std::filesystem::path programPath();
std::filesystem::path sourceDir();

// An empty folder for the running test, under the build folder. It stays, to be looked at.
std::filesystem::path scratchDir();

}  // namespace puddle::test
