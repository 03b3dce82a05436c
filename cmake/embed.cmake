# Compiles shaders/ and assets/ into the program, one object a file, for core/embedded.hpp.
add_library(puddle_embedded STATIC)
target_link_libraries(puddle_embedded PRIVATE puddle_options)

# puddle_embed(NAME FILE): embeddedFile("NAME") gives FILE's bytes.
function(puddle_embed name file)
  string(MAKE_C_IDENTIFIER "puddle_${name}" symbol)
  set(source ${PROJECT_BINARY_DIR}/embedded/${symbol}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed_file.cmake)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source} -DSYMBOL=${symbol} -P ${script}
    DEPENDS ${file} ${script}
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(puddle_embedded PRIVATE ${source})
  set_property(GLOBAL APPEND_STRING PROPERTY embedded_symbols
               "extern const unsigned long long ${symbol}[];\n")
  set_property(GLOBAL APPEND_STRING PROPERTY embedded_rows "      {\"${name}\", ${symbol}},\n")
endfunction()

function(puddle_write_embedded_index)
  get_property(symbols GLOBAL PROPERTY embedded_symbols)
  get_property(rows GLOBAL PROPERTY embedded_rows)
  configure_file(cmake/embedded_index.cpp.in embedded/index.cpp @ONLY)
  target_sources(puddle_embedded PRIVATE ${PROJECT_BINARY_DIR}/embedded/index.cpp)
endfunction()
cmake_language(DEFER CALL puddle_write_embedded_index)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} shaders/* assets/*)
list(FILTER embedded EXCLUDE REGEX "^assets/sources/|/\\.|~$")
foreach(name IN LISTS embedded ITEMS LICENSE)
  puddle_embed(${name} ${PROJECT_SOURCE_DIR}/${name})
endforeach()
