cmake_minimum_required(VERSION 3.20)
project(MiniPong VERSION 1.0.0 DESCRIPTION "Breakout, Pong and a ball sandbox" LANGUAGES CXX)

option(MINIPONG_TESTS "Build the tests, if Catch2 is there" ON)
option(MINIPONG_WINDOW "Build the layers that need SDL, and the program" ON)
option(MINIPONG_PORTABLE "Link the libraries in, and install everything into one folder" ${WIN32})
option(MINIPONG_WERROR "Treat warnings as errors" OFF)
option(MINIPONG_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MINIPONG_FUZZ "Build the fuzzers, which takes Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Optimised unless another type is asked for" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/CompilerOptions.cmake)
include(cmake/Layers.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10.5 REQUIRED)

# Each layer may use only those before it.
minipong_layer(physics PUBLIC minipong_options)
minipong_layer(game PUBLIC minipong_physics)
minipong_layer(timeline PUBLIC minipong_game)
minipong_layer(data PUBLIC minipong_timeline fmt::fmt nlohmann_json::nlohmann_json)
minipong_layer(storage PUBLIC minipong_data)
minipong_layer(ui PUBLIC minipong_storage)

if(MINIPONG_WINDOW)
  if(MINIPONG_PORTABLE)
    set(static -static)
    # SDL_image asks for these even when it decodes with its own code.
    add_library(JPEG::JPEG INTERFACE IMPORTED)
    add_library(PNG::PNG INTERFACE IMPORTED)
  endif()
  find_package(SDL2 REQUIRED)
  find_package(SDL2_image REQUIRED)
  find_package(SDL2_mixer REQUIRED)
  find_package(SDL2_ttf REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(Threads REQUIRED)

  minipong_layer(platform PUBLIC minipong_ui SDL2_mixer::SDL2_mixer${static} SDL2::SDL2${static})
  minipong_layer(view PUBLIC SDL2_ttf::SDL2_ttf${static} SDL2_image::SDL2_image${static} minipong_platform)
  minipong_layer(app PUBLIC minipong_view Threads::Threads PRIVATE CLI11::CLI11)
  set_source_files_properties(src/app/command_line.cpp
    PROPERTIES COMPILE_DEFINITIONS MINIPONG_VERSION="${PROJECT_VERSION}")

  add_executable(minipong src/main.cpp)
  target_link_libraries(minipong PRIVATE minipong_app)
  include(cmake/Resources.cmake)
  include(cmake/Packages.cmake)
endif()

add_subdirectory(benchmarks EXCLUDE_FROM_ALL)

if(MINIPONG_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(MINIPONG_TESTS)
  find_package(Catch2 QUIET)
  if(Catch2_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "Catch2 was not found, so the tests are left out")
  endif()
endif()
