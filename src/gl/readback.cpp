#include "gl/readback.hpp"

#include <glad/gl.h>

#include <algorithm>

#include "core/error.hpp"

namespace puddle::gl {
namespace {

template <class Channel>
Pixels<Channel> topRowFirst(const Channel* bottomRowFirst, Size size) {
  Pixels<Channel> pixels(size);
  const std::size_t stride = std::size_t{4} * size.x;
  for (int y = 0; y < size.y; ++y) {
    std::copy_n(bottomRowFirst + stride * y, stride, pixels.at(0, size.y - 1 - y));
  }
  return pixels;
}

template <class Channel>
Pixels<Channel> readNow(const Texture& texture, GLenum type) {
  Pixels<Channel> pixels(texture.size());
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, type, pixels.rgba.data());
  for (int top = 0, bottom = pixels.size.y - 1; top < bottom; ++top, --bottom) {
    std::swap_ranges(pixels.at(0, top), pixels.at(0, top + 1), pixels.at(0, bottom));
  }
  return pixels;
}

}  // namespace

void Readback::start(const Texture& texture) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
  read(texture.size());
  // An attachment would keep the texture's memory after its owner is gone.
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void Readback::read(Size size) {
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
  if (size != size_) {
    glBufferData(GL_PIXEL_PACK_BUFFER, GLsizeiptr{4} * size.x * size.y, nullptr, GL_STREAM_READ);
    size_ = size;
  }
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  fence_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), glDeleteSync);
  glFlush();
}

bool Readback::ready() const {
  return fence_ && glClientWaitSync(static_cast<GLsync>(fence_.get()), 0, 0) != GL_TIMEOUT_EXPIRED;
}

Image Readback::take() {
  fence_.reset();
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
  const auto* mapped = static_cast<std::uint8_t*>(glMapBuffer(GL_PIXEL_PACK_BUFFER, GL_READ_ONLY));
  if (mapped == nullptr) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    throw badEnvironment("there is no memory left to read {}x{} pixels back", size_.x, size_.y);
  }
  Image image = topRowFirst(mapped, size_);
  glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  return image;
}

Image readImage(const Texture& texture) { return readNow<std::uint8_t>(texture, GL_UNSIGNED_BYTE); }

DeepImage readDeepImage(const Texture& texture) {
  return readNow<std::uint16_t>(texture, GL_UNSIGNED_SHORT);
}

Pixels<float> readFloats(const Texture& texture) { return readNow<float>(texture, GL_FLOAT); }

}  // namespace puddle::gl
