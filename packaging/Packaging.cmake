# What cmake --install puts where, and what CPack makes of it.
set(GAMEVERSE_MAINTAINER "GameVerse Arena developers <gameverse-arena@example.org>"
    CACHE STRING "Who answers for the package. The default is a placeholder")
set(GAMEVERSE_HOMEPAGE "https://example.org/gameverse-arena"
    CACHE STRING "The project's web page. The default is a placeholder")

set(package_name gameverse-arena)
set(CPACK_PACKAGE_NAME "GameVerse Arena")
set(CPACK_PACKAGE_VENDOR "GameVerse Arena developers")
set(CPACK_PACKAGE_CONTACT ${GAMEVERSE_MAINTAINER})
set(CPACK_PACKAGE_FILE_NAME ${package_name}-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
string(STRIP "${licence}" licence)
file(READ ${PROJECT_SOURCE_DIR}/engines/games/subwords/words/SCOWL-LICENSE scowl_licence)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright.in packaging/copyright @ONLY)

set(manual accessibility boards-by-ear classics commands controls data-file game-files games installing network playing
    installed-engines ladder lobby protocol protocol-lobby ratings server study touch tournaments trivia)
list(TRANSFORM manual REPLACE .+ docs/\\0.md)
list(APPEND manual CHANGELOG.md)
if(GAMEVERSE_FONT_DIR)
    file(GLOB font_licences ${GAMEVERSE_FONT_DIR}/*.txt)
endif()

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/Programs.cmake)
endif()

if(NOT GAMEVERSE_WITH_QT)
    install(TARGETS GameVerseArena)
elseif(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/Windows.cmake)
elseif(APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/macos/MacOS.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/linux/Linux.cmake)
endif()

include(CPack)
