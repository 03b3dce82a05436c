#include "app/window_command.hpp"

#include "core/error.hpp"

// TEMPORARY
int puddle::runWindow(const WindowOptions&) { throw badEnvironment("there is no window yet"); }
