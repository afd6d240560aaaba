add_executable(playability_benchmark playability.cpp)
target_link_libraries(playability_benchmark PRIVATE minipong_data)

find_library(CHIPMUNK_LIBRARY chipmunk)
find_library(BOX2D_LIBRARY box2d)
if(CHIPMUNK_LIBRARY AND BOX2D_LIBRARY)
  add_executable(physics_benchmark physics.cpp)
  target_link_libraries(physics_benchmark PRIVATE minipong_data ${CHIPMUNK_LIBRARY} ${BOX2D_LIBRARY})
endif()
