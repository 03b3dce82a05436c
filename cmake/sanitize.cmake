# PUDDLE_SANITIZE: AddressSanitizer and UBSan, with every finding fatal.
add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=address,undefined)

add_library(puddle_sanitize_hooks OBJECT cmake/sanitize_hooks.cpp)
link_libraries($<TARGET_OBJECTS:puddle_sanitize_hooks>)

function(puddle_prepare_readers)
  # These touch every pixel or run under the fuzzer. The rest compiles faster unoptimised.
  foreach(layer core params preset media)
    target_compile_options(puddle_${layer} PRIVATE -O1)
    set_target_properties(puddle_${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    file(GLOB readers src/params/*.cpp src/preset/*.cpp src/media/png.cpp src/media/metadata.cpp)
    set_property(SOURCE ${readers} APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  endif()
endfunction()
cmake_language(DEFER CALL puddle_prepare_readers)
