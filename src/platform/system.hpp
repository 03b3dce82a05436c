#pragma once

#include <vector>

#include "core/path.hpp"

namespace puddle {

// Call first. A closed pipe becomes a failed write, and the console speaks UTF-8.
void prepareProcess();

// The program's arguments in UTF-8, without its own name.
std::vector<std::string> programArguments(int argc, char** argv);

// From now on Ctrl-C, or a request to terminate, only sets the flag. A second Ctrl-C ends the
// program as usual.
void catchInterrupts();
bool interrupted();

bool errorsGoToTerminal();

// Where the last state is kept: $XDG_STATE_HOME/puddle, or the system's equivalent. It may not
// exist yet.
Path stateFolder();

}  // namespace puddle
