#include "media/video.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace puddle {
namespace {

using Arguments = std::vector<std::string>;

// Tags alone would leave the pixels in BT.601, and colours up to 39 levels off.
constexpr const char* kToBt709 =
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp";

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Arguments yuv(bool alpha) {
  // clang-format off
  return {"-vf", kToBt709, "-pix_fmt", alpha ? "yuva420p" : "yuv420p", "-color_range", "tv",
          "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"};
  // clang-format on
}

// An ordered dither stays still from frame to frame, which keeps the file small.
std::string gifFilters(int paletteFrames) {
  return fmt::format(
      "split[first][rest];[first]trim=end_frame={0},palettegen[palette];"
      "[rest]trim=start_frame={0},setpts=PTS-STARTPTS[frames];"
      "[frames][palette]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle",
      paletteFrames);
}

Arguments encoding(const VideoOptions& options) {
  // clang-format off
  switch (options.format) {
    case VideoFormat::mp4:
      return yuv(false) + Arguments{"-c:v", "libx264", "-crf", "17", "-preset", "veryfast",
                                    "-movflags", "+faststart", "-f", "mp4"};
    case VideoFormat::webm:
      return yuv(options.alpha) + Arguments{"-c:v", "libvpx-vp9", "-crf", "22", "-b:v", "0",
                                            "-cpu-used", "5", "-row-mt", "1", "-f", "webm"};
    case VideoFormat::gif:
      return {"-filter_complex", gifFilters(options.paletteFrames), "-loop", "0", "-f", "gif"};
    case VideoFormat::webp:
      // libwebp streams its frames, but lays each over the last. libwebp_anim does not, but holds
      // the file in memory.
      return {"-c:v", options.alpha ? "libwebp_anim" : "libwebp", "-pix_fmt", "bgra",
              "-quality", "90", "-loop", "0", "-f", "webp"};
  }
  // clang-format on
  return {};
}

// ffmpeg's first line is the cause, and the rest its consequences.
std::string firstLine(std::string text) {
  text.erase(0, text.find_first_not_of(" \r\n"));
  return text.substr(0, std::min<std::size_t>(text.find_first_of("\r\n"), 400));
}

}  // namespace

VideoWriter::VideoWriter(const Path& path, const VideoOptions& options) : path_(path), file_(path) {
  // clang-format off
  const Arguments input{"ffmpeg", "-hide_banner", "-loglevel", "error", "-xerror", "-y",
                        "-f", "rawvideo", "-pixel_format", "rgba",
                        "-video_size", fmt::format("{}x{}", options.size.x, options.size.y),
                        "-framerate", fmt::format("{}", options.fps), "-i", "pipe:0"};
  // clang-format on
  // Without "file:", a name with a colon or a leading dash would mean something else.
  ffmpeg_ =
      Process::start(input + encoding(options) + Arguments{"file:" + toText(file_.temporary())});
  if (!ffmpeg_) {
    throw badEnvironment(
        "cannot write {}: video needs the program ffmpeg; install it (on Debian: sudo apt install "
        "ffmpeg), or write PNG frames to a name such as frames/%04d.png",
        toText(path));
  }
}

void VideoWriter::write(const Image& frame) {
  if (!ffmpeg_->write({reinterpret_cast<const char*>(frame.rgba.data()), frame.rgba.size()})) {
    fail(ffmpeg_->wait());
  }
}

void VideoWriter::finish() {
  const ProcessResult result = ffmpeg_->wait();
  std::error_code ignored;
  // If the disk fills as it closes the file, ffmpeg 5 says so but still exits with 0.
  if (result.status != 0 || result.errors.find("Error ") != std::string::npos ||
      file_size(file_.temporary(), ignored) == 0) {
    fail(result);
  }
  file_.commit();
}

void VideoWriter::abandon() { ffmpeg_->kill(); }

void VideoWriter::fail(const ProcessResult& result) const {
  std::string cause = firstLine(result.errors);
  const std::string temporary = "file:" + toText(file_.temporary());
  if (const auto at = cause.find(temporary); at != std::string::npos) {
    cause.replace(at, temporary.size(), "the file");
  }
  if (cause.empty()) cause = fmt::format("it stopped with status {}", result.status);
  throw badEnvironment("cannot write {}: ffmpeg failed: {}", toText(path_), cause);
}

}  // namespace puddle
