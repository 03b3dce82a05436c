#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "platform/dialogs.hpp"
#include "platform/process.hpp"

namespace puddle {
namespace {

#ifdef __APPLE__

// The title and the name are arguments of the script, never part of its text.
std::vector<std::string> commandFor(const FileDialog& dialog) {
  const char* choose = dialog.kind == FileDialog::Kind::folder ? "folder"
                       : dialog.kind == FileDialog::Kind::open
                           ? "file"
                           : "file name default name (item 2 of argv)";
  return {
      "osascript",
      "-e",
      fmt::format("on run argv\nPOSIX path of (choose {} with prompt (item 1 of argv))\nend run",
                  choose),
      "--",
      dialog.title,
      toText(dialog.start.filename())};
}

#else

// GTK's patterns mind the case, and cameras write ".JPG".
std::string patternsFor(const std::vector<std::string>& extensions) {
  std::string patterns;
  for (std::string extension : extensions) {
    patterns += " *." + extension;
    for (char& letter : extension) letter = std::toupper(static_cast<unsigned char>(letter));
    patterns += " *." + extension;
  }
  return patterns;
}

std::vector<std::string> commandFor(const FileDialog& dialog) {
  std::vector<std::string> command{"zenity", "--file-selection", "--title=" + dialog.title};
  if (dialog.kind == FileDialog::Kind::folder) command.emplace_back("--directory");
  if (dialog.kind == FileDialog::Kind::save) {
    command.insert(command.end(), {"--save", "--confirm-overwrite"});
  }
  if (!dialog.start.empty()) {
    std::error_code ignored;
    const Path start = absolute(dialog.start, ignored);
    command.push_back("--filename=" + toText(is_directory(start, ignored) ? start / "" : start));
  }
  if (!dialog.extensions.empty()) {
    command.push_back("--file-filter=" + dialog.filterName + " |" + patternsFor(dialog.extensions));
    command.emplace_back("--file-filter=All files | *");
  }
  return command;
}

#endif

}  // namespace

std::optional<Path> askForPath(const FileDialog& dialog, const std::atomic<bool>& cancelled) {
  const std::vector<std::string> command = commandFor(dialog);
  const auto process = Process::start(command);
  if (!process) throw badEnvironment("file dialogs need the program {}; install it", command[0]);

  while (!cancelled) {
    auto result = process->waitFor(std::chrono::milliseconds(50));
    if (!result) continue;
    if (result->status == 1) break;  // the Cancel button
    if (result->status != 0) {
      throw badEnvironment("{} ended with status {}: {}", command[0], result->status,
                           result->errors);
    }
    if (result->output.ends_with('\n')) result->output.pop_back();
    if (result->output.empty()) break;
    return toPath(result->output);
  }
  return std::nullopt;
}

}  // namespace puddle
