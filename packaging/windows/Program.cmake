# MiniPong.exe: no console window, an icon, version details, and no DLL but the system's own.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon_source ${PROJECT_SOURCE_DIR}/assets/icons/app.svg)
foreach(size 16 24 32 48 64 256)
  list(APPEND draw_icons COMMAND ${RSVG_CONVERT} --width ${size} --output icon-${size}.png ${icon_source})
  list(APPEND icons icon-${size}.png)
endforeach()
add_custom_command(OUTPUT minipong.ico DEPENDS ${icon_source}
  ${draw_icons} COMMAND ${ICOTOOL} --create --output minipong.ico ${icons})

configure_file(packaging/windows/minipong.rc.in minipong.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/minipong.rc PROPERTIES OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/minipong.ico)
target_sources(minipong PRIVATE ${PROJECT_BINARY_DIR}/minipong.rc)

set_target_properties(minipong PROPERTIES OUTPUT_NAME MiniPong WIN32_EXECUTABLE ON)
target_link_libraries(minipong PRIVATE SDL2::SDL2main SDL2::SDL2-static)
target_link_options(minipong PRIVATE -static)

install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
set(CPACK_GENERATOR ZIP)
