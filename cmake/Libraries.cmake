# The libraries' headers that nearly every unit reads are compiled once for each level of optimisation.
if(MINIPONG_UNITY)
  file(CONFIGURE OUTPUT headers.cpp CONTENT "")
  foreach(level 1 2 3)
    add_library(minipong_headers${level} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/headers.cpp)
    target_link_libraries(minipong_headers${level} PRIVATE minipong_options fmt::fmt nlohmann_json::nlohmann_json)
    target_compile_options(minipong_headers${level} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    target_precompile_headers(minipong_headers${level} PRIVATE <algorithm> <chrono> <cmath> <deque> <filesystem>
      <functional> <map> <memory> <optional> <ranges> <span> <string> <vector> <fmt/format.h> <nlohmann/json.hpp>)
  endforeach()
endif()

# Compiles the sources of a target as one unit, so that each header is read and each template made only once.
# Names in unnamed namespaces must therefore differ within a folder. `level` is how far a release optimises it:
# 3 for loops over balls or pixels, 2 for large files, and 1, which compiles in half the time.
function(minipong_unit target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  if(MINIPONG_UNITY)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(level EQUAL 3 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
      set(level 2) # Unlike Clang, it takes the same headers for both.
    endif()
    target_precompile_headers(${target} REUSE_FROM minipong_headers${level})
  endif()
endfunction()

# Makes the library minipong_NAME from src/NAME, without the subfolder for the other system.
function(minipong_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" LEVEL USES)
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  if(WIN32)
    set(own windows)
  else()
    set(own posix)
  endif()
  file(GLOB_RECURSE sources RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "^(posix|windows)/")
  list(TRANSFORM sources PREPEND ${folder}/)
  # These stay apart, since the system's headers define macros with common names.
  file(GLOB system_sources CONFIGURE_DEPENDS ${folder}/${own}/*.cpp)
  set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  add_library(minipong_${name} STATIC ${sources} ${system_sources})
  target_link_libraries(minipong_${name} PUBLIC ${library_USES})
  minipong_unit(minipong_${name} ${library_LEVEL})
endfunction()
