# The newest cross compiler for Windows is one release behind.
if(MINGW)
  set(oldest_GNU 15)
else()
  set(oldest_GNU 16)
endif()
set(oldest_Clang 22)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "MiniPong needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, "
    "and ${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

add_library(minipong_options INTERFACE)
target_include_directories(minipong_options INTERFACE ${PROJECT_SOURCE_DIR}/include)

target_compile_options(minipong_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wcast-qual
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
  $<$<BOOL:${MINIPONG_WERROR}>:-Werror>)

# A game must give the same bits everywhere, and a fused multiply-add rounds differently.
target_compile_options(minipong_options INTERFACE -ffp-contract=off -fno-math-errno)

# A precompiled header that comes out of a compiler cache is older than its sources.
target_compile_options(minipong_options INTERFACE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

if(MINIPONG_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(minipong_options INTERFACE ${sanitizers})
  target_compile_definitions(minipong_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(minipong_options INTERFACE ${sanitizers})
endif()

if(MINIPONG_FUZZ)
  target_compile_options(minipong_options INTERFACE -fsanitize=fuzzer-no-link)
endif()
