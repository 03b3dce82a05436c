#include "platform/headless_context.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "core/error.hpp"
#include "platform/egl_context.hpp"

namespace puddle {
namespace {

GLFWwindow* openHiddenWindow() {
  if (glfwInit() == GLFW_FALSE) return nullptr;
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);  // macOS gives no other kind
  return glfwCreateWindow(16, 16, "Puddle", nullptr, nullptr);
}

}  // namespace

HeadlessContext::HeadlessContext() {
  EglContext egl = makeEglContext();
  if (egl.owner) {
    context_ = std::move(egl.owner);
    loader_ = egl.loader;
    return;
  }

  GLFWwindow* window = openHiddenWindow();
  if (window == nullptr) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string whyNoWindow = cause != nullptr ? cause : "no cause given";
    glfwTerminate();
    throw badEnvironment(
        "cannot get OpenGL 3.3: {}, and a hidden window failed ({}); install a graphics driver, "
        "or Mesa (on Debian: libegl1 libegl-mesa0 libgl1-mesa-dri)",
        egl.whyNot, whyNoWindow);
  }
  glfwMakeContextCurrent(window);
  context_ = std::shared_ptr<void>(window, [](void*) { glfwTerminate(); });
  loader_ = glfwGetProcAddress;
}

}  // namespace puddle
