# Makes the library minipong_NAME from src/NAME, without the subfolder for the other system. The other
# arguments say what it links to.
function(minipong_layer name)
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE sources RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX ^posix/)
  else()
    list(FILTER sources EXCLUDE REGEX ^windows/)
  endif()
  list(TRANSFORM sources PREPEND ${folder}/)
  add_library(minipong_${name} STATIC ${sources})
  target_link_libraries(minipong_${name} ${ARGN})
endfunction()
