#include <windows.h>
// These need the one above.
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>

#include <atomic>
#include <cstdio>

#include "platform/system.hpp"

namespace puddle {
namespace {

std::atomic<bool> interruptCame = false;

BOOL WINAPI onInterrupt(DWORD) { return interruptCame.exchange(true) ? FALSE : TRUE; }

}  // namespace

void prepareProcess() { SetConsoleOutputCP(CP_UTF8); }

// main's own arguments are in the local code page, which cannot hold every name.
std::vector<std::string> programArguments(int, char**) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    const std::u8string text = Path(wide[i]).u8string();
    arguments.emplace_back(text.begin(), text.end());
  }
  LocalFree(wide);
  return arguments;
}

void catchInterrupts() { SetConsoleCtrlHandler(onInterrupt, TRUE); }

bool interrupted() { return interruptCame; }

bool errorsGoToTerminal() { return _isatty(_fileno(stderr)) != 0; }

Path stateFolder() {
  wchar_t* local = nullptr;
  const bool found = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_LocalAppData, 0, nullptr, &local));
  Path folder = Path(found ? local : L".") / "Puddle";
  CoTaskMemFree(local);
  return folder;
}

}  // namespace puddle
