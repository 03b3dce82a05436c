#include "gl/context.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"

namespace puddle::gl {
namespace {

void GLAD_API_PTR onDebugMessage(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                 GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
  // A shader that does not compile is reported, with its file and line, by Program.
  if (source == GL_DEBUG_SOURCE_SHADER_COMPILER) return;
  if (type != GL_DEBUG_TYPE_ERROR && type != GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) return;
  fmt::print(stderr, "OpenGL: {}\n", message);
  std::abort();
}

int integer(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

}  // namespace

void loadOpenGl(FindFunction find) {
  const int version = gladLoadGL(find);
  if (!GLAD_GL_VERSION_3_3) {
    throw badEnvironment("OpenGL 3.3 is needed, but the driver offers {}.{}",
                         GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
  }
  glDisable(GL_DITHER);
  if (std::getenv("PUDDLE_GL_DEBUG") != nullptr && GLAD_GL_KHR_debug) {
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(onDebugMessage, nullptr);
  }
}

std::string rendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

int largestSide() {
  return std::min(integer(GL_MAX_TEXTURE_SIZE), integer(GL_MAX_RENDERBUFFER_SIZE));
}

void flush() { glFlush(); }

void finish() { glFinish(); }

}  // namespace puddle::gl
