#pragma once

#include "gl/program.hpp"

namespace puddle::gl {

// Compiles each shader on first use, and again after a reload. It keeps those used most lately.
class ProgramLibrary {
 public:
  explicit ProgramLibrary(ShaderFiles files) : files_(std::move(files)) {}

  // If the files are broken, the last version that compiled, or else the built-in one.
  const Program& get(const ShaderSpec& spec);

  void reload(ShaderFiles files);

  // Empty unless something has failed to compile since the last reload.
  const std::string& error() const { return error_; }

 private:
  struct Entry {
    Program program;
    int version;
    long lastUse = 0;
  };

  Entry& compile(const ShaderSpec& spec);

  ShaderFiles files_;
  int version_ = 0;
  long uses_ = 0;
  std::map<ShaderSpec, Entry> entries_;
  std::string error_;
};

}  // namespace puddle::gl
