#include "gl/program.hpp"

#include <glad/gl.h>

#include <array>
#include <cassert>

#include "core/error.hpp"

namespace puddle::gl {
namespace {

using Text = std::array<GLchar, 4096>;

void attach(GLuint program, GLenum stage, const ShaderSource& source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.text.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // it lasts as long as the program
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled) return;
  Text log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  throw badEnvironment("{}", locateErrors(source, log.data()));
}

template <class Number, class Send>
void send(Send function, GLint location, int width, const std::vector<double>& values) {
  const std::vector<Number> numbers(values.begin(), values.end());
  function(location, static_cast<GLsizei>(numbers.size() / width), numbers.data());
}

}  // namespace

Program::Program(const ShaderFiles& files, const ShaderSpec& spec) {
  const GLuint id = object_.id();
  attach(id, GL_VERTEX_SHADER, vertexSource(files, spec));
  attach(id, GL_FRAGMENT_SHADER, fragmentSource(files, spec));
  glLinkProgram(id);
  GLint linked = 0;
  Text text{};
  glGetProgramiv(id, GL_LINK_STATUS, &linked);
  if (!linked) {
    glGetProgramInfoLog(id, text.size(), nullptr, text.data());
    throw badEnvironment("{} and {}: {}", spec.vertex, spec.fragment, text.data());
  }

  GLint count = 0;
  glGetProgramiv(id, GL_ACTIVE_UNIFORMS, &count);
  for (GLint i = 0; i < count; ++i) {
    GLint length = 0;
    GLenum type = 0;
    glGetActiveUniform(id, i, text.size(), nullptr, &length, &type, text.data());
    const std::string name = text.data();  // an array's ends in "[0]"
    slots_[name.substr(0, name.find('['))] = {glGetUniformLocation(id, text.data()), type};
  }
}

void Program::use() const { glUseProgram(object_.id()); }

void Program::set(const Uniform& uniform) const {
  const auto found = slots_.find(uniform.name);
  if (found == slots_.end()) return;
  const GLint at = found->second.location;
  switch (found->second.type) {
    case GL_FLOAT:
      return send<GLfloat>(glUniform1fv, at, 1, uniform.values);
    case GL_FLOAT_VEC2:
      return send<GLfloat>(glUniform2fv, at, 2, uniform.values);
    case GL_FLOAT_VEC3:
      return send<GLfloat>(glUniform3fv, at, 3, uniform.values);
    case GL_FLOAT_VEC4:
      return send<GLfloat>(glUniform4fv, at, 4, uniform.values);
    case GL_SAMPLER_2D:
    case GL_INT:
      return send<GLint>(glUniform1iv, at, 1, uniform.values);
    case GL_INT_VEC2:
      return send<GLint>(glUniform2iv, at, 2, uniform.values);
    case GL_INT_VEC4:
      return send<GLint>(glUniform4iv, at, 4, uniform.values);
    default:
      assert(!"a type of uniform that is not handled yet");
  }
}

}  // namespace puddle::gl
