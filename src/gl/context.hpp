#pragma once

#include <string>

namespace puddle::gl {

using Function = void (*)();
using FindFunction = Function (*)(const char* name);

// Call once the first context is current. Throws if it is older than OpenGL 3.3.
// With PUDDLE_GL_DEBUG set in the environment, any error that OpenGL reports is fatal.
void loadOpenGl(FindFunction find);

std::string rendererName();

// The longest side of a texture or an output.
int largestSide();

// Sends the GPU all that it was given, without waiting.
void flush();

// Waits until the GPU has done all that it was given.
void finish();

}  // namespace puddle::gl
