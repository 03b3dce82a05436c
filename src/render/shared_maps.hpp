#pragma once

#include "gl/pass.hpp"

namespace puddle {

// Moves a guest's map into its host's (see Sharing), if they are near in size. The last pass must
// be the full-size one.
void shareMaps(std::vector<Pass>& passes);

}  // namespace puddle
