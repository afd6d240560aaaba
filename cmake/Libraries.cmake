# Compiles the sources of a target as one unit, so that each header is read and each template made only once.
# Names in unnamed namespaces must therefore differ within a folder.
function(minipong_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MINIPONG_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Makes the library minipong_NAME from src/NAME, without the subfolder for the other system. LEVEL is how far
# a release optimises it: 3 for loops over balls or pixels, 2 for large files, and 1, which compiles in half the time.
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
  minipong_unity(minipong_${name})
  target_compile_options(minipong_${name} PRIVATE $<$<CONFIG:Release>:-O${library_LEVEL}>)
endfunction()
