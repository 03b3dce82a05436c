#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puddle {

// ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

// The known word that `typed` is most likely a slip for, or "" if none is near.
std::string nearestWord(std::string_view typed, const std::vector<std::string>& known);

}  // namespace puddle
