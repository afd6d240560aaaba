# What "cmake --install" puts where, and what CPack makes of it.

# install_game(PROGRAM_FOLDER DATA_FOLDER MANUAL_FOLDER): the part that every layout has.
function(install_game program data manual)
  install(TARGETS minipong DESTINATION ${program})
  install(DIRECTORY assets config ${PROJECT_BINARY_DIR}/fonts DESTINATION ${data})
  install(DIRECTORY docs DESTINATION ${manual})
  install(FILES README.md CHANGELOG.md DESTINATION ${manual})
endfunction()

set(CPACK_PACKAGE_VENDOR "The MiniPong developers")
set(CPACK_STRIP_FILES ON)

# A player's system may have an older C++ library than the compiler. It also starts sooner this way.
if(NOT MINIPONG_SANITIZE)
  target_link_options(minipong PRIVATE -static-libgcc -static-libstdc++)
endif()

if(MINIPONG_PORTABLE)
  include(packaging/portable/Portable.cmake)
else()
  include(packaging/linux/Installed.cmake)
endif()
if(WIN32)
  include(packaging/windows/Program.cmake)
endif()

include(CPack)
