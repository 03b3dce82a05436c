#pragma once

#include <string>

#include "platform/headless_context.hpp"

namespace puddle {

struct EglContext {
  std::shared_ptr<void> owner;  // null if none could be made
  HeadlessContext::FindFunction loader = nullptr;
  std::string whyNot;
};

// Makes an OpenGL 3.3 core context current, with no surface.
EglContext makeEglContext();

}  // namespace puddle
