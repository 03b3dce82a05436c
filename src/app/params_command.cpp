#include "app/commands.hpp"
#include "app/options.hpp"
#include "app/param_listing.hpp"
#include "app/terminal.hpp"
#include "core/error.hpp"

namespace puddle {
namespace {

struct Formats {
  bool json = false;
  bool markdown = false;
};

int listParams(const Formats& formats) {
  if (formats.json && formats.markdown) throw badInput("give --json or --markdown, not both");
  printResult(formats.json       ? paramsAsJson()
              : formats.markdown ? paramsAsMarkdown()
                                 : paramsAsText());
  return 0;
}

}  // namespace

Command paramsCommand() {
  const auto formats = std::make_shared<Formats>();
  return {.name = "params",
          .help = "List every key, with its type, default, range and help",
          .options = {flagOption("--json", "As a list of objects", formats->json),
                      flagOption("--markdown", "As the manual's page", formats->markdown)},
          .run = [formats] { return listParams(*formats); }};
}

}  // namespace puddle
