#include "effects/ripple/rings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/hash.hpp"

namespace puddle {
namespace {

constexpr double kFadeSeconds = 0.2;
constexpr std::size_t kTrailPool = 48;
constexpr std::size_t kEmitterPool = 32;

// No pool needs more of a source's newest drops than this: its own size, and those still fading.
constexpr std::size_t kMostWanted = kMostRings + 64;

// A drop that has begun. Its `time` is its age.
using Begun = Drop;

struct Gatherer {
  const Ripple& ripple;
  const Frame& frame;
  Notes& notes;
  double oldest;  // no drop shows beyond this age, wherever it fell
  std::vector<Ring> rings;

  // Calls add(item, age) for the newest items of a list that is in order of time.
  template <class Timed, class Add>
  void eachRecorded(const std::vector<Timed>& items, Add add) const {
    const Time time = frame.time;
    if (time.loops()) {
      const std::size_t laps = kMostWanted / std::max<std::size_t>(items.size(), 1) + 1;
      for (auto item = items.rbegin(); item != items.rend(); ++item) {
        double age = Time{time.seconds - item->time, time.period}.wrapped();
        for (std::size_t lap = 0; lap < laps && age < oldest; ++lap, age += time.period)
          add(*item, age);
      }
      return;
    }
    auto item = std::ranges::upper_bound(items, time.seconds, {}, &Timed::time);
    for (std::size_t taken = 0; item != items.begin() && taken < kMostWanted; ++taken) {
      --item;
      if (time.seconds - item->time >= oldest) break;
      add(*item, time.seconds - item->time);
    }
  }

  // Calls add(n, age) for the newest beats of a steady source. In a loop, n wraps too.
  template <class Add>
  void eachBeat(std::string_view key, double interval, double phase, Add add) const {
    const double rate = frame.time.fitted(1 / interval);
    noteLoopChange(notes, key, interval, 1 / rate);
    const double beats = rate * frame.time.wrapped() + phase;
    const double perLoop = std::round(rate * frame.time.period);
    for (std::size_t back = 0; back < kMostWanted; ++back) {
      const double n = std::floor(beats) - static_cast<double>(back);
      const double age = (beats - n) / rate;
      if (age >= oldest) break;
      add(static_cast<std::int64_t>(perLoop > 0 ? n - perLoop * std::floor(n / perLoop) : n), age);
    }
  }

  bool stillShows(const Ring& ring) const {
    double farthest = 0;
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
      const auto point = toPlane(frame.plane, frame.aspect, corner * Vec2(frame.aspect, 1));
      farthest = std::max(farthest, point ? length(*point - ring.centre) : reachOf(ripple));
    }
    const double inner = (ring.age - ripple.duration * ripple.waveform.back().x) * ripple.speed;
    return ring.weight > 0 && inner - 0.01 < std::min(farthest, reachOf(ripple));
  }

  // Each drop fades out once `size` more have begun after it.
  void addPool(std::vector<Begun> pool, std::size_t size) {
    std::ranges::stable_sort(pool, {}, &Begun::time);
    for (std::size_t i = 0; i < pool.size(); ++i) {
      const Begun& drop = pool[i];
      const double left = i < size ? 1 : 1 - smooth(0, kFadeSeconds, pool[i - size].time);
      if (left == 0) break;
      const auto centre = toPlane(frame.plane, frame.aspect, {drop.x * frame.aspect, drop.y});
      if (!centre) continue;
      const Ring ring{*centre, drop.time, drop.strength * left, drop.direction, drop.spread};
      if (stillShows(ring)) rings.push_back(ring);
    }
  }

  void addClicksAndAutomatic() {
    // Of two at the same time, the automatic drop counts as the newer.
    std::vector<Begun> pool;
    if (ripple.autoInterval > 0) {
      const double top = std::min(ripple.seaLevel, frame.plane.enabled ? frame.plane.horizon : 1);
      eachBeat("ripple.auto_interval", ripple.autoInterval, ripple.autoPhase,
               [&](std::int64_t n, double age) {
                 const auto words = hash(n, ripple.seed, 2);
                 pool.push_back({age, unit(words[0]), unit(words[1]) * top});
               });
    }
    if (frame.time.loops() && !ripple.drops.empty() &&
        ripple.drops.back().time - ripple.drops.front().time >= frame.time.period) {
      notes.emplace_back("ripple.drops span more than the loop, and all of them fall in each lap");
    }
    eachRecorded(ripple.drops, [&](Drop drop, double age) {
      drop.time = age;
      pool.push_back(drop);
    });
    addPool(std::move(pool), ripple.maxDrops);
  }

  void addTrail() {
    std::vector<Begun> pool;
    eachRecorded(ripple.trail, [&](const TrailDrop& drop, double age) {
      pool.push_back({age, drop.x, drop.y, ripple.trailStrength});
    });
    addPool(std::move(pool), kTrailPool);
  }

  void addEmitter(const Emitter& emitter) {
    const Anchor own{{emitter.x, emitter.y}, emitter.direction};
    const auto anchorAt = [&](double age) {
      return emitter.layer.empty() ? own
                                   : frame.follow(emitter.layer, own, frame.time.wrapped() - age);
    };
    if (!anchorAt(0)) {
      notes.push_back(
          fmt::format("an emitter rides on \"{}\", but no layer has that name", emitter.layer));
      return;
    }
    std::vector<Begun> pool;
    eachBeat(
        "an emitter's interval", emitter.interval, emitter.phase, [&](std::int64_t, double age) {
          const Anchor at = *anchorAt(age);
          pool.push_back({age, at.uv.x, at.uv.y, emitter.strength, at.direction, emitter.spread});
        });
    addPool(std::move(pool), kEmitterPool);
  }
};

}  // namespace

double reachOf(const Ripple& ripple) {
  // At exp(-9) the strongest drop moves the picture by a tenth of a pixel at 1080p.
  constexpr double kFarthestRing = 32;
  return ripple.falloff > 0 ? std::min(9 / ripple.falloff, kFarthestRing) : kFarthestRing;
}

std::vector<Ring> ringsAt(const Ripple& ripple, const Frame& frame, Notes& notes) {
  // A drop may fall up to one scene's size outside it.
  const double widest = frame.plane.enabled ? reachOf(ripple) : 2 * std::hypot(frame.aspect, 1);
  const double oldest = ripple.duration + (std::min(widest, reachOf(ripple)) + 0.01) / ripple.speed;
  Gatherer gatherer{ripple, frame, notes, oldest};
  gatherer.addClicksAndAutomatic();
  gatherer.addTrail();
  for (const Emitter& emitter : ripple.emitters) gatherer.addEmitter(emitter);

  std::ranges::stable_sort(gatherer.rings, {}, &Ring::age);
  if (gatherer.rings.size() > kMostRings) gatherer.rings.resize(kMostRings);
  return gatherer.rings;
}

}  // namespace puddle
