// Linked into every program of a sanitized build.

// A graphics driver keeps memory in its globals. Once it is unloaded, that looks like a leak.
extern "C" int dlclose(void* /*library*/) { return 0; }

extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1"; }

// x265 is the encoder with which the tests make their HEIC pictures. Puddle does not use it.
extern "C" const char* __lsan_default_suppressions() { return "leak:libx265\n"; }
