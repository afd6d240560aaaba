# Makes the library minipong_NAME from src/NAME. The other arguments say what it links to.
function(minipong_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  add_library(minipong_${name} STATIC ${sources})
  target_link_libraries(minipong_${name} ${ARGN})
endfunction()
