# One program for each folder. They run in the checkout, and lie beside the game so that they find its files.
function(minipong_tests name library)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  minipong_unity(${name}_tests)
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE minipong_${library} Catch2::Catch2WithMain)
  # Full optimisation of the tests' own code would only slow the build.
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # Catch2 3 would pick a new seed each run. Another one, given by hand, sends the monkeys down new paths.
  add_test(NAME ${name} COMMAND ${name}_tests --rng-seed 0 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

foreach(name base physics game timeline settings content storage)
  minipong_tests(${name} ${name})
endforeach()
minipong_tests(golden game)

if(MINIPONG_WINDOW)
  foreach(name platform gui editor)
    minipong_tests(${name} ${name})
  endforeach()
  minipong_tests(app cli)
  add_dependencies(app_tests minipong)

  file(GLOB scripts CONFIGURE_DEPENDS window/*_test.sh)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME window_${name} COMMAND xvfb-run -a -s "-screen 0 1400x900x24" bash ${script} $<TARGET_FILE:minipong>)
    set_tests_properties(window_${name} PROPERTIES TIMEOUT 300)
  endforeach()
endif()
