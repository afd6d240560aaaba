# The usual layout below a prefix, and the .deb that is made of it.

set(MINIPONG_PROGRAM_DIR bin CACHE STRING "The program's folder, directly below the prefix")
set(here ${CMAKE_CURRENT_LIST_DIR})
set(manual share/doc/minipong)

install_game(${MINIPONG_PROGRAM_DIR} share/minipong ${manual})
install(FILES ${here}/minipong.desktop DESTINATION share/applications)
install(FILES ${here}/games.minipong.MiniPong.metainfo.xml DESTINATION share/metainfo)
install(FILES assets/icons/app.svg DESTINATION share/icons/hicolor/scalable/apps RENAME minipong.svg)

function(install_compressed file destination)
  cmake_path(GET file FILENAME name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  execute_process(COMMAND gzip -9 --no-name INPUT_FILE ${file} OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz
    COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
install_compressed(${here}/minipong.6 share/man/man6)
install_compressed(${here}/changelog ${manual})

# Three libraries are headers only, so they end up inside the program.
file(READ LICENSE copyright)
foreach(bundled fonts-inter libcli11-dev libutfcpp-dev nlohmann-json3-dev)
  if(EXISTS /usr/share/doc/${bundled}/copyright)
    file(READ /usr/share/doc/${bundled}/copyright terms)
    string(APPEND copyright "\n\nParts of ${bundled} are included, on these terms:\n\n${terms}")
  endif()
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR} <developers@minipong.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lbreakout2-data, lbreakouthd-data")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Five arcade games on one small engine: Breakout, solo MiniPong, Pong,
PsychoPong, in which the field turns, and a ball sandbox. MiniPong has a
campaign and a level editor, plays the level sets of LBreakout, rewinds, and
resumes exactly where it stopped.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
