#pragma once

#include "effects/effect.hpp"

namespace puddle {

struct Drop {
  double time = 0;
  double x = 0.5, y = 0.5;
  double strength = 1;
  double direction = 0;
  double spread = 360;
};

struct TrailDrop {
  double time = 0;
  double x = 0.5, y = 0.5;
};

struct Emitter {
  std::string layer;
  double x = 0.5, y = 0.5;
  double interval = 2;
  double phase = 0;
  double strength = 1;
  double direction = 0;
  double spread = 360;
};

Curve publishedWaveform();

struct Ripple {
  bool enabled = false;
  std::string mask;
  double refraction = 0.5;
  double reflection = 0.7;
  Color reflectionColor{128, 128, 128};
  double speed = 1.25;
  double duration = 1;
  double falloff = 0;
  Curve waveform = publishedWaveform();
  double seaLevel = 1;
  double seaSoftness = 0.02;
  int maxDrops = 3;
  double autoInterval = 0;
  double autoPhase = 0;
  int seed = 0;
  double trailStrength = 0.25;
  double aimSpread = 70;

  std::vector<Drop> drops;  // in order of time, as is the trail
  std::vector<TrailDrop> trail;
  std::vector<Emitter> emitters;
};

constexpr std::size_t kMostRecordedDrops = 20000;

const Table& rippleTable();
std::vector<Recipe> rippleRecipes();
Plan planRipple(const Ripple& ripple, const Frame& frame);
const Effect& rippleEffect();

}  // namespace puddle
