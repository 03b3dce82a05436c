#pragma once

#include <functional>

namespace puddle {

int coreCount();

// Splits `rows` into a band for each core, and returns when `work` has done them all.
void forEachBand(int rows, const std::function<void(int first, int end)>& work);

}  // namespace puddle
