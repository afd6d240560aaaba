# The program finds assets/, config/ and fonts/ beside itself. In a build folder the first two are links, so
# that it always reads the checkout's own files.
foreach(folder assets config)
  if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
  endif()
endforeach()

set(MINIPONG_FONT_DIR "" CACHE PATH "A folder with Inter-Medium, -SemiBold, -Bold and -Black, as OTF or TTF")
set(font_folders ${MINIPONG_FONT_DIR} /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
  $ENV{HOME}/Library/Fonts /Library/Fonts /System/Library/Fonts/Supplemental $ENV{WINDIR}/Fonts)
set(font_subfolders opentype/inter truetype/inter inter rsms-inter-fonts truetype/dejavu dejavu
  dejavu-sans-fonts truetype/liberation liberation liberation-sans TTF OTF)

foreach(weight Medium SemiBold Bold Black)
  if(weight STREQUAL Medium)
    set(common_sans DejaVuSans.ttf LiberationSans-Regular.ttf Arial.ttf arial.ttf)
  else()
    set(common_sans DejaVuSans-Bold.ttf LiberationSans-Bold.ttf "Arial Bold.ttf" arialbd.ttf)
  endif()
  unset(font)
  find_file(font NAMES Inter-${weight}.otf Inter-${weight}.ttf ${common_sans}
    PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(NOT font)
    message(FATAL_ERROR "No font found. Install Inter (Debian: fonts-inter), or set MINIPONG_FONT_DIR.")
  endif()
  configure_file(${font} ${PROJECT_BINARY_DIR}/fonts/${weight}.otf COPYONLY)
endforeach()

cmake_path(GET font PARENT_PATH font_folder)
find_file(font_licence NAMES LICENSE.txt OFL.txt copyright
  PATHS ${font_folder} /usr/share/doc/fonts-inter NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
if(font_licence)
  configure_file(${font_licence} ${PROJECT_BINARY_DIR}/fonts/LICENSE.txt COPYONLY)
endif()
