#pragma once

#include <string_view>

namespace puddle {

// toml++ recurses without limit through dotted keys, and its time grows with the square of the
// number of tables. So text that is far beyond any preset is refused before it is parsed.
void checkTomlLimits(std::string_view text, std::string_view source);

}  // namespace puddle
