#pragma once

#include "gl/object.hpp"
#include "gl/pass.hpp"

namespace puddle::gl {

// Filtered linearly, with the bottom row first.
class Texture {
 public:
  explicit Texture(const Map& map);
  Texture(const Picture& picture, Texels texels, Wrap wrap);

  unsigned id() const { return object_.id(); }
  Size size() const { return size_; }

 private:
  Object<ObjectKind::texture> object_;
  Size size_;
};

}  // namespace puddle::gl
