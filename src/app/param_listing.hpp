#pragma once

#include <string>

// Every key of a preset, from the declarations.
namespace puddle {

std::string paramsAsText();
std::string paramsAsJson();
std::string paramsAsMarkdown();  // docs/parameters.md

}  // namespace puddle
