#pragma once

#include "cases.hpp"

// Runs Puddle and the real hosts. Everything goes in the scratch folder, and a failure throws.
namespace puddle::test {

// With `puddle export`, into a folder of the case's name.
Path exportCase(const std::string& target, const Case& asked);

// With `puddle render`, at the case's time.
Image renderCase(const Case& asked);

// Returns what the program printed. The same under Xvfb, for a command that opens a window.
std::string run(const std::vector<std::string>& command);
std::string runWithDisplay(std::vector<std::string> command);

// The text of a file in tests/engines/drivers/.
std::string driver(const std::string& name);

// The page's HTML once it has loaded.
std::string loadedPage(const Path& page);

struct Page {
  std::string address;  // from the scratch folder
  Size size;
};
// What the browser shows of each, in a frame of that size.
std::vector<Image> screenshots(const std::vector<Page>& pages);

// At least 38 dB. Both are saved under `name`, to be looked at.
void expectSamePicture(const std::string& name, const Image& actual, const Image& expected);

// Under 38 dB: a check that the comparison above could have failed.
void expectOtherPicture(const std::string& name, const Image& one, const Image& other);

}  // namespace puddle::test
