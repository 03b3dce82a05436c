# Parsing the standard library is half of the build, so it is done once. A compiler cache does
# better still, and cannot store what is made from a precompiled header, so it takes its place.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# puddle_precompiled(NAME headers...) makes a target to name in REUSE_FROM.
function(puddle_precompiled name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE puddle_options glm::glm fmt::fmt)
  target_precompile_headers(${name} PRIVATE
    <algorithm> <any> <array> <chrono> <cmath> <filesystem> <functional> <future> <map> <memory>
    <optional> <set> <span> <string> <variant> <vector> <fmt/core.h> <glm/vec2.hpp> ${ARGN})
endfunction()

# After a precompiled header, unoptimised mingw-w64 rejects this one's SSE2.
set_source_files_properties(src/media/stb_image.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
