#include "fuzz/fuzz.hpp"

void puddle::fuzz::tryInput(std::string_view input) {
  std::optional<Preset> preset;
  try {
    preset = readPreset(input, "input", kFolder);
  } catch (const Error& error) {
    require(std::string_view(error.what()).starts_with("input:"), "a refusal names the file");
    return;
  }
  requireSavedWhole(*preset);
}
