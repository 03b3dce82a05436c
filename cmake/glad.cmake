# The OpenGL loader, generated for exactly 3.3 core so that nothing newer can slip in.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/glad.c ${glad_dir}/include/glad/glad.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --generator=c --spec=gl --api=gl=3.3
          --profile=core --extensions=GL_KHR_debug --no-loader --out-path=${glad_dir}
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/glad.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
