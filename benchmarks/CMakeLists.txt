# They lie beside the game, so that they find its files. The other arguments say what one links to.
function(minipong_benchmark name)
  add_executable(${name}_benchmark ${name}.cpp)
  target_include_directories(${name}_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_benchmark PRIVATE ${ARGN})
  set_target_properties(${name}_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

minipong_benchmark(playability minipong_content)
minipong_benchmark(pace minipong_content)
minipong_benchmark(balance minipong_content)

find_library(CHIPMUNK_LIBRARY chipmunk)
find_library(BOX2D_LIBRARY box2d)
if(CHIPMUNK_LIBRARY AND BOX2D_LIBRARY)
  minipong_benchmark(physics minipong_content ${CHIPMUNK_LIBRARY} ${BOX2D_LIBRARY})
endif()

if(MINIPONG_WINDOW)
  minipong_benchmark(floor minipong_cli)
  minipong_benchmark(frames minipong_cli)
  minipong_benchmark(memory minipong_cli)
  minipong_benchmark(waits minipong_cli)
endif()
