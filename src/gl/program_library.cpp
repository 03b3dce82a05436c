#include "gl/program_library.hpp"

#include "core/error.hpp"

namespace puddle::gl {

const Program& ProgramLibrary::get(const ShaderSpec& spec) {
  auto found = entries_.find(spec);
  if (found != entries_.end() && found->second.version == version_) return found->second.program;
  try {
    found = entries_.insert_or_assign(spec, Entry{Program(files_, spec), version_}).first;
  } catch (const Error& error) {
    error_ = error.what();
    if (found == entries_.end()) {
      found = entries_.emplace(spec, Entry{Program(embeddedShader, spec), version_}).first;
    }
    found->second.version = version_;
  }
  return found->second.program;
}

void ProgramLibrary::reload(ShaderFiles files) {
  files_ = std::move(files);
  ++version_;
  error_.clear();
}

}  // namespace puddle::gl
