#include "effects/noise/octaves.hpp"

#include <algorithm>
#include <array>

namespace puddle {
namespace {

// The gains make the kinds equally strong.
struct KindScale {
  double cells, gain;
};
KindScale scaleOf(NoiseKind kind) {
  constexpr std::array<KindScale, 4> kScales{{{5, 1}, {8, 0.55}, {10, 0.4}, {1, 1}}};
  return kScales.at(static_cast<std::size_t>(kind));
}

Vec2 onLattice(const Noise& noise, Vec2 v) {
  const double skew = noise.kind == NoiseKind::simplex ? (std::sqrt(3.0) - 1) / 2 : 0;
  return v + (v.x + v.y) * skew;
}

Vec2 rounded(Vec2 v) { return {std::round(v.x), std::round(v.y)}; }
double crossed(Vec2 a, Vec2 b) { return dot(leftOf(a), b); }

// With the plane moved by `travel` picture heights.
std::vector<Octave> layOut(const Noise& noise, Vec2 travel) {
  constexpr double kFinest = 256;
  double total = 0;
  for (int k = 0; k < noise.octaves; ++k) total += std::pow(noise.persistence, k);
  std::vector<Octave> octaves;
  for (int k = 0; k < noise.octaves; ++k) {
    const double finer = std::pow(noise.lacunarity, k);
    const double frequency = cellsPerHeight(noise) * finer;
    if (frequency > kFinest) break;
    octaves.push_back(
        {.frequency = frequency,
         .amplitude = scaleOf(noise.kind).gain * std::pow(noise.persistence, k) / total,
         .across = onLattice(noise, {frequency, 0}),
         .up = onLattice(noise, {0, frequency}),
         .origin = onLattice(noise, travel * frequency + noise.shift * finer)});
  }
  return octaves;
}

// Takes whole periods off the origin, which keeps the shader's arithmetic small.
void reduceOrigin(Octave& octave, int wraps) {
  const double area = crossed(octave.periodA, octave.periodB);
  const double a = std::floor(crossed(octave.origin, octave.periodB) / area);
  const double b = wraps == 2 ? std::floor(crossed(octave.periodA, octave.origin) / area) : 0;
  octave.origin -= a * octave.periodA + b * octave.periodB;
}

// Nothing, if the travel of one loop is too short to round or would be seen to repeat.
std::optional<Octaves> wrapAlongTravel(const Noise& noise, Time time, double aspect, Notes& notes) {
  const Vec2 travel = noise.speed * noise.direction * time.period;
  const bool repeatsInSight = std::abs(travel.x) < aspect / 2 && std::abs(travel.y) < 0.5;
  if (repeatsInSight && noise.kind != NoiseKind::texture) return std::nullopt;

  Octaves octaves{layOut(noise, {0, 0}), 1};
  for (Octave& octave : octaves.each) {
    const Vec2 asked = travel.x * octave.across + travel.y * octave.up;
    const Vec2 period = rounded(asked);
    if (length(period - asked) > 0.3 * length(asked)) return std::nullopt;
    // Any B would do. With this one, wrapping needs only A's longer coordinate.
    octave.periodA = period;
    octave.periodB = std::abs(period.x) > std::abs(period.y)
                         ? Vec2(0, std::copysign(1.0, period.x))
                         : Vec2(-std::copysign(1.0, period.y), 0);
    octave.origin += period * (time.wrapped() / time.period);
    reduceOrigin(octave, 1);
  }
  const Octave& first = octaves.each.front();
  const double asked = length(travel.x * first.across + travel.y * first.up);
  noteLoopChange(notes, "noise.speed", noise.speed, noise.speed * length(first.periodA) / asked);
  return octaves;
}

}  // namespace

double cellsPerHeight(const Noise& noise) { return scaleOf(noise.kind).cells * noise.scale; }

Octaves octavesAt(const Noise& noise, Time time, double aspect, Notes& notes) {
  const Vec2 velocity = noise.speed * noise.direction;
  if (!time.loops() || length(velocity) == 0) return {layOut(noise, velocity * time.seconds)};
  if (auto wrapping = wrapAlongTravel(noise, time, aspect, notes)) return *wrapping;

  notes.emplace_back("to close the loop, the noise drifts round a circle at the same speed");
  const double angle = kTau * time.wrapped() / time.period;
  return {
      layOut(noise, time.period / kTau *
                        (velocity * std::sin(angle) + leftOf(velocity) * (1 - std::cos(angle))))};
}

Octaves tilingOctavesAt(const Noise& noise, double seconds) {
  Octaves octaves{layOut(noise, noise.speed * noise.direction * seconds), 2};
  for (Octave& octave : octaves.each) {
    const double cells = std::max(octave.frequency, 1.0);
    octave.periodA = octave.across = rounded(onLattice(noise, {cells, 0}));
    octave.periodB = octave.up = rounded(onLattice(noise, {0, cells}));
    reduceOrigin(octave, 2);
  }
  return octaves;
}

}  // namespace puddle
