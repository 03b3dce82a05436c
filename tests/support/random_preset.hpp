#pragma once

#include "preset/preset.hpp"

namespace puddle::test {

// Every parameter anywhere in its range, and often at an end of it. Pictures are none, or these.
Preset randomPreset(unsigned seed, const std::string& colorPicture, const std::string& dataPicture);

}  // namespace puddle::test
