#include "output/engine_export.hpp"

#include "core/error.hpp"

namespace puddle {

std::vector<EngineTarget> engineTargets() {
  return {{"love", "LÖVE 11", "Run love on the folder."},
          {"web", "Web page (WebGL2)", "Open index.html in a browser."}};
}

EngineTarget engineTarget(std::string_view name) {
  for (const EngineTarget& target : engineTargets()) {
    if (target.name == name) return target;
  }
  throw badInput("unknown target \"{}\"", name);
}

Notes exportToEngine(std::string_view target, const Preset&, const Pictures&, Size, const Path&) {
  throw badEnvironment("the {} export is not written yet", engineTarget(target).title);
}

}  // namespace puddle
