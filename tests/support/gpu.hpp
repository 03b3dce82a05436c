#pragma once

#include "gl/context.hpp"
#include "platform/headless_context.hpp"

namespace puddle::test {

inline void needGpu() {
  static const HeadlessContext context;
  gl::loadOpenGl(context.loader());
}

}  // namespace puddle::test
