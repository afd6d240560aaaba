# One program for each folder. They run in the checkout, and lie beside the game so that they find its files.
# The other arguments name slow files, which run on their own so that the cores can share the work.
function(minipong_tests name library)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  minipong_unit(${name}_tests 1)
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE minipong_${library} Catch2::Catch2WithMain)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # Catch2 3 would pick a new seed each run. Another one, given by hand, sends the monkeys down new paths.
  set(run ${name}_tests --rng-seed 0 --filenames-as-tags)
  set(nothing_ran "No test cases matched|No tests ran")
  set(others "")
  foreach(file ${ARGN})
    add_test(NAME ${name}_${file} COMMAND ${run} "[#${file}_test]" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name}_${file} PROPERTIES COST 100 FAIL_REGULAR_EXPRESSION "${nothing_ran}")
    string(APPEND others "~[#${file}_test]")
  endforeach()
  add_test(NAME ${name} COMMAND ${run} ${others} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "${nothing_ran}")
endfunction()

foreach(name base physics game timeline settings content storage)
  minipong_tests(${name} ${name})
endforeach()
minipong_tests(golden game)

if(MINIPONG_WINDOW)
  foreach(name platform gui editor)
    minipong_tests(${name} ${name})
  endforeach()
  minipong_tests(app cli monkey two_copies window_shapes)
  add_dependencies(app_tests minipong)

  file(GLOB scripts CONFIGURE_DEPENDS window/*_test.sh)
  foreach(script ${scripts})
    cmake_path(GET script STEM name)
    # Otherwise the server starts afresh whenever its last client leaves, and drops one that is just connecting.
    add_test(NAME window_${name}
      COMMAND xvfb-run -a -s "-noreset -screen 0 1400x900x24" bash ${script} $<TARGET_FILE:minipong>)
    # They go by the clock, so nothing else may hold them up.
    set_tests_properties(window_${name} PROPERTIES TIMEOUT 300 RUN_SERIAL ON)
  endforeach()
endif()
