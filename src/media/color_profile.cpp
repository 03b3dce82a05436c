#include "media/color_profile.hpp"

#ifdef PUDDLE_HAS_LCMS
#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>
#endif

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>

#include "media/parallel.hpp"

namespace puddle {
namespace {

// From ITU-T H.273.
constexpr int kBt2020Primaries = 9, kDisplayP3Primaries = 12;
constexpr int kPqTransfer = 16, kHlgTransfer = 18;

#ifdef PUDDLE_HAS_LCMS

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

// With sRGB's curve, which is how viewers show all the standard-range ones.
cmsHPROFILE profileFor(const ColorCodes& codes) {
  const cmsCIExyY white{0.3127, 0.3290, 1};
  const cmsCIExyYTRIPLE p3{{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}};
  const cmsCIExyYTRIPLE bt2020{{0.708, 0.292, 1}, {0.170, 0.797, 1}, {0.131, 0.046, 1}};
  const std::array<double, 5> srgb{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  cmsToneCurve* curve = cmsBuildParametricToneCurve(nullptr, 4, srgb.data());
  const std::array curves{curve, curve, curve};
  cmsHPROFILE profile = cmsCreateRGBProfile(
      &white, codes.primaries == kDisplayP3Primaries ? &p3 : &bt2020, curves.data());
  cmsFreeToneCurve(curve);
  return profile;
}

// With no cache, threads can share it.
Transform transformFrom(const Profile& profile, cmsUInt32Number format) {
  const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  return {cmsCreateTransform(profile.get(), format, srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL,
                             cmsFLAGS_NOCACHE),
          cmsDeleteTransform};
}

// Most profiles are sRGB under another name. Converting those would only cost time and a level.
bool changesColors(const Transform& transform) {
  for (int i = 0; i < 16 * 16 * 16; ++i) {
    const auto level = [i](int shift) { return static_cast<std::uint8_t>(17 * (i >> shift & 15)); };
    const std::array<std::uint8_t, 4> before{level(0), level(4), level(8), 255};
    std::array<std::uint8_t, 4> after{};
    cmsDoTransform(transform.get(), before.data(), after.data(), 1);
    for (int c = 0; c < 3; ++c) {
      if (std::abs(before[c] - after[c]) > 1) return true;
    }
  }
  return false;
}

bool convertRgb(Image& image, const Profile& profile) {
  const Transform transform = transformFrom(profile, TYPE_RGBA_8);
  if (!transform) return false;
  if (!changesColors(transform)) return true;
  forEachBand(image.size.y, [&](int first, int end) {
    // In place, which leaves alpha as it is.
    cmsDoTransform(transform.get(), image.at(0, first), image.at(0, first),
                   (end - first) * image.size.x);
  });
  return true;
}

bool convertGrey(Image& image, const Profile& profile) {
  const Transform transform = transformFrom(profile, TYPE_GRAY_8);
  if (!transform) return false;
  std::array<std::uint8_t, 256> levels{};
  std::iota(levels.begin(), levels.end(), 0);
  Image table({256, 1});
  cmsDoTransform(transform.get(), levels.data(), table.rgba.data(), 256);
  for (std::size_t i = 0; i < image.rgba.size(); ++i) {
    if (i % 4 != 3) image.rgba[i] = table.at(image.rgba[i], 0)[1];
  }
  return true;
}

std::optional<std::string> convert(Image& image, const Metadata& metadata) {
  const Profile profile(metadata.icc.empty()
                            ? profileFor(*metadata.codes)
                            : cmsOpenProfileFromMem(metadata.icc.data(), metadata.icc.size()),
                        cmsCloseProfile);
  if (profile) {
    const cmsColorSpaceSignature space = cmsGetColorSpace(profile.get());
    // The decoder has turned the inks into RGB already.
    if (space == cmsSigCmykData) return "its CMYK press profile is not applied";
    if (space == cmsSigGrayData ? convertGrey(image, profile) : convertRgb(image, profile)) {
      return std::nullopt;
    }
  }
  return "its colour profile is damaged";
}

#else

std::optional<std::string> convert(Image&, const Metadata&) {
  return "its colour profile needs lcms2, and this Puddle was built without it";
}

#endif

}  // namespace

std::optional<std::string> convertToSrgb(Image& image, const Metadata& metadata) {
  if (metadata.icc.empty()) {
    const ColorCodes codes = metadata.codes.value_or(ColorCodes{});
    if (codes.transfer == kPqTransfer || codes.transfer == kHlgTransfer) {
      return "it is HDR, which is not tone-mapped";
    }
    if (codes.primaries != kBt2020Primaries && codes.primaries != kDisplayP3Primaries) {
      return std::nullopt;
    }
  }
  return convert(image, metadata);
}

}  // namespace puddle
