#include "fuzz/fuzz.hpp"

void puddle::fuzz::tryInput(std::string_view input) {
  static const Preset defaults;
  Preset preset = defaults;
  try {
    applySetting(preset, input, kFolder);
  } catch (const Error&) {
    require(preset == defaults, "a refused setting changes nothing");
    return;
  }
  requireSavedWhole(preset);
}
