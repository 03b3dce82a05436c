cmake_minimum_required(VERSION 3.20)
project(Puddle VERSION 1.0.0 DESCRIPTION "Ripples, waves, rain, haze and ink on any picture"
        LANGUAGES C CXX)

option(PUDDLE_TESTS "Build the tests (target: tests)" ON)
option(PUDDLE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/layers.cmake)

# One library for each folder of src/. It may use those named, what they use, and nothing else.
puddle_layer(core LIBRARIES glm::glm fmt::fmt puddle_embedded)
puddle_layer(params USES core)
puddle_layer(gl USES core LIBRARIES glad)
puddle_layer(platform USES core LIBRARIES ${PUDDLE_PLATFORM_LIBRARIES})
puddle_layer(media USES platform LIBRARIES ${PUDDLE_MEDIA_LIBRARIES})
puddle_layer(scene USES gl params)
puddle_layer(effects USES gl params)
puddle_layer(preset USES effects scene LIBRARIES tomlplusplus::tomlplusplus)
puddle_layer(render USES preset)
puddle_layer(output USES render media)
puddle_layer(ui USES output LIBRARIES ${PUDDLE_UI_LIBRARIES})
puddle_layer(app USES ui LIBRARIES CLI11::CLI11)

add_executable(puddle src/app/main.cpp)
target_link_libraries(puddle PRIVATE puddle_app)
target_compile_definitions(puddle PRIVATE PUDDLE_VERSION="${PROJECT_VERSION}")

if(PUDDLE_TESTS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
