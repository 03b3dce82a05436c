#include "gl/object.hpp"

#include <glad/gl.h>

namespace puddle::gl {
namespace {

ObjectCounts counts;

struct Calls {
  PFNGLGENTEXTURESPROC create;
  PFNGLDELETETEXTURESPROC destroy;
};

Calls callsFor(ObjectKind kind) {
  switch (kind) {
    case ObjectKind::texture:
      return {glGenTextures, glDeleteTextures};
    case ObjectKind::framebuffer:
      return {glGenFramebuffers, glDeleteFramebuffers};
    case ObjectKind::renderbuffer:
      return {glGenRenderbuffers, glDeleteRenderbuffers};
    case ObjectKind::buffer:
      return {glGenBuffers, glDeleteBuffers};
    case ObjectKind::vertexArray:
      return {glGenVertexArrays, glDeleteVertexArrays};
    default:
      return {glGenQueries, glDeleteQueries};
  }
}

}  // namespace

unsigned createObject(ObjectKind kind) {
  ++counts.alive;
  ++counts.created;
  if (kind == ObjectKind::program) return glCreateProgram();
  GLuint id = 0;
  callsFor(kind).create(1, &id);
  return id;
}

void destroyObject(ObjectKind kind, unsigned id) {
  --counts.alive;
  if (kind == ObjectKind::program) {
    glDeleteProgram(id);
  } else {
    callsFor(kind).destroy(1, &id);
  }
}

ObjectCounts objectCounts() { return counts; }

}  // namespace puddle::gl
