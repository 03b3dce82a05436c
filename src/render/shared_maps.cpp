#include "render/shared_maps.hpp"

#include <algorithm>

namespace puddle {

void shareMaps(std::vector<Pass>& passes) {
  const auto host = std::ranges::find(passes, Sharing::host, &Pass::sharing);
  const auto guest = std::ranges::find(passes, Sharing::guest, &Pass::sharing);
  if (host == passes.end() || guest == passes.end()) return;

  // Drawing the coarser at the finer's size must not cost more than the fetch saves.
  const Size size(std::max(host->target.size.x, guest->target.size.x),
                  std::max(host->target.size.y, guest->target.size.y));
  if (size.y > 2 * std::min(host->target.size.y, guest->target.size.y)) return;

  host->target.size = size;
  host->target.format = Format::rgba16f;
  host->clear = false;
  for (Draw& draw : guest->draws) draw.shader.defines.emplace_back("GUEST");
  host->draws.insert(host->draws.begin(), guest->draws.begin(), guest->draws.end());

  Draw& composite = passes.back().draws.back();
  const auto reading = [&](const Pass& pass) {
    return std::ranges::find(composite.inputs, pass.target.name, &Input::name);
  };
  composite.shader.defines.push_back(reading(*guest)->sampler + "Host " + reading(*host)->sampler);
  composite.inputs.erase(reading(*guest));
  passes.erase(guest);
}

}  // namespace puddle
