# One folder that runs from anywhere, with the libraries linked in. scripts/package builds those.

install_game(. . .)
install(FILES LICENSE DESTINATION .)
install(DIRECTORY ${CMAKE_PREFIX_PATH}/licences DESTINATION .)

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set(CPACK_PACKAGE_FILE_NAME MiniPong-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_GENERATOR TGZ)
