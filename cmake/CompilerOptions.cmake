add_library(minipong_options INTERFACE)
target_include_directories(minipong_options INTERFACE ${PROJECT_SOURCE_DIR}/include)

target_compile_options(minipong_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wcast-qual
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
  $<$<BOOL:${MINIPONG_WERROR}>:-Werror>)

# g++ 12 reports an overlap of 2^63 bytes wherever a literal is assigned to a string (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(minipong_options INTERFACE -Wno-restrict)
endif()

# A game must give the same bits everywhere, and a fused multiply-add rounds differently. The vectoriser
# of g++ 12 emits them even when contraction is off.
target_compile_options(minipong_options INTERFACE
  -ffp-contract=off -fno-math-errno $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)

if(MINIPONG_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(minipong_options INTERFACE ${sanitizers})
  target_compile_definitions(minipong_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(minipong_options INTERFACE ${sanitizers})
endif()

if(MINIPONG_FUZZ)
  target_compile_options(minipong_options INTERFACE -fsanitize=fuzzer-no-link)
endif()
