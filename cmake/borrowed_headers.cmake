# For scripts/check-windows: finds Linux's libraries, but shows the compiler only their headers,
# through the links in the build folder, and never the rest of /usr/include.
set(CMAKE_PREFIX_PATH /usr)
execute_process(COMMAND gcc -print-multiarch OUTPUT_VARIABLE CMAKE_LIBRARY_ARCHITECTURE
                OUTPUT_STRIP_TRAILING_WHITESPACE)
list(APPEND CMAKE_FIND_LIBRARY_SUFFIXES .so)
foreach(language C CXX)
  list(APPEND CMAKE_${language}_IMPLICIT_INCLUDE_DIRECTORIES
       /usr/include /usr/include/${CMAKE_LIBRARY_ARCHITECTURE})
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

# CMake insists on an import library for each shared one.
function(puddle_name_import_libraries)
  get_directory_property(targets IMPORTED_TARGETS)
  set_target_properties(${targets} PROPERTIES IMPORTED_IMPLIB never_linked)
endfunction()
cmake_language(DEFER CALL puddle_name_import_libraries)
