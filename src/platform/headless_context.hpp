#pragma once

#include <memory>

namespace puddle {

// An OpenGL 3.3 core context with no window, on a GPU where there is one. It is current on the
// thread that made it. Throws if there is none to be had.
class HeadlessContext {
 public:
  using Function = void (*)();
  using FindFunction = Function (*)(const char* name);

  HeadlessContext();

  // For gl::loadOpenGl.
  FindFunction loader() const { return loader_; }

 private:
  std::shared_ptr<void> context_;
  FindFunction loader_ = nullptr;
};

}  // namespace puddle
