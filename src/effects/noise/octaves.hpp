#pragma once

#include "effects/noise/noise.hpp"

namespace puddle {

// How one octave lies over the water plane at one moment. Vectors are in the cells of its lattice,
// which for simplex noise is skewed.
struct Octave {
  double frequency = 1;  // cells to a picture height
  double amplitude = 1;
  Vec2 across{1, 0}, up{0, 1};  // the plane's axes
  Vec2 origin{0, 0};
  Vec2 periodA{1, 0}, periodB{0, 1};  // whole, and anticlockwise from A to B
};

struct Octaves {
  std::vector<Octave> each;  // the first always, and the rest that are coarse enough to count
  int wraps = 0;             // how many of the two periods the lattice repeats after
};

double cellsPerHeight(const Noise& noise);

// In a loop, the lattice repeats along its travel. If a repeat would be seen, it travels a circle.
Octaves octavesAt(const Noise& noise, Time time, double aspect, Notes& notes);

// Stretched to a whole number of cells, so that the square of side 1 tiles.
Octaves tilingOctavesAt(const Noise& noise, double seconds);

}  // namespace puddle
