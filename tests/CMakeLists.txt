find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# An include names its folder.
include_directories(.)

add_library(test_support STATIC support/TestSupport.cpp)
target_compile_definitions(test_support PUBLIC TEST_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support PUBLIC gameverse_formats gameverse_online gameverse_progress
    gameverse_tournament Qt6::Test)
# Libraries and programs are compiled alike, so that they can share one precompiled header.
target_compile_options(test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-fPIC>)
target_precompile_headers(test_support PRIVATE <QtCore/QtCore> <QtTest/QTest> <QtTest/QSignalSpy>)

add_library(storage_support STATIC support/StorageSupport.cpp)
target_link_libraries(storage_support PUBLIC test_support gameverse_storage Qt6::Sql)

add_library(network_support STATIC support/Crowd.cpp support/NetworkSupport.cpp)
target_compile_definitions(network_support PRIVATE SERVER_PROGRAM="$<TARGET_FILE:GameVerseArenaServer>")
target_link_libraries(network_support PUBLIC storage_support gameverse_referee Qt6::WebSockets)
add_dependencies(network_support GameVerseArenaServer)

find_package(SDL2 REQUIRED)
add_library(pad_support STATIC support/VirtualPad.cpp)
target_compile_definitions(pad_support PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(pad_support PRIVATE gameverse_pads SDL2::SDL2)

add_library(window_support STATIC support/PadPlayer.cpp support/PlayerWindow.cpp support/Scenes.cpp
    support/ServerScenes.cpp support/Showing.cpp support/Touchscreen.cpp)
target_link_libraries(window_support PUBLIC network_support pad_support gameverse_robot
    $<$<NOT:$<BOOL:${LINUX}>>:gameverse_uiplugin>)
target_precompile_headers(window_support PRIVATE
    <QtCore/QtCore> <QtQuick/QQuickItem> <QtQuick/QQuickWindow> <QtTest/QTest> <QtTest/QSignalSpy> support/AppParts.h)

# No test may reach a display, a sound card, a gamepad or the player's own files.
set(test_environment
    QT_QPA_PLATFORM=offscreen
    QT_QUICK_BACKEND=software
    LC_ALL=C.UTF-8
    LANGUAGE=
    DBUS_SESSION_BUS_ADDRESS=disabled:
    PULSE_SERVER=unix:${CMAKE_CURRENT_BINARY_DIR}/no-sound
    SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT=0xffff/0xffff
    XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/data
    XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/cache
    XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/config
)

# add_suite(FOLDER/NAME [LIBRARY...]) builds FOLDER/NAME.cpp as a Qt Test suite.
function(add_suite path)
    cmake_path(GET path FILENAME name)
    add_executable(${name} ${path}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    if(NOT ARGN)
        target_precompile_headers(${name} REUSE_FROM test_support)
    elseif(ARGN STREQUAL window_support)
        # Other libraries bring compiler flags that neither shared header was built with.
        target_precompile_headers(${name} REUSE_FROM window_support)
    endif()
    # From Qt 6.8 the QTRY macros narrow a duration.
    file(STRINGS ${path}.cpp tries REGEX QTRY_ LIMIT_COUNT 1)
    if(tries AND Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
        set_source_files_properties(${path}.cpp PROPERTIES COMPILE_OPTIONS -Wno-conversion)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
endfunction()

file(GLOB engine_suites CONFIGURE_DEPENDS engines/*Test.cpp)
foreach(suite IN LISTS engine_suites)
    cmake_path(GET suite STEM name)
    add_suite(engines/${name})
endforeach()

# Each solo game's suite is engines/games/<key>/, and needs only that game's simulation.
foreach(game IN LISTS solo_games)
    file(GLOB sources CONFIGURE_DEPENDS engines/games/${game}/*.cpp)
    add_executable(${game}_test ${sources} ../engines/games/${game}/Entry.cpp)
    set_target_properties(${game}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${game}_test PRIVATE gameverse_${game} Qt6::Test)
    add_test(NAME ${game}_test COMMAND ${game}_test)
endforeach()
target_link_libraries(gold_runner_test PRIVATE gold_runner_solver)

add_suite(tools/ChessTrainingTest chess_training)
add_suite(tools/GoTrainingTest go_training)
add_suite(tools/DraughtsTrainingTest draughts_training)
add_suite(tools/LadderFittingTest ladder_fitting)
add_suite(tools/FourInARowToolsTest four_in_a_row_tools)
add_suite(tools/PuzzleMiningTest puzzle_mining)

foreach(name DataFileTest HistoryTest KillTest ProfilesTest RecountTest)
    add_suite(services/${name} storage_support)
endforeach()

# The rest need a shell, signals, a sound server, Orca or the shared QML module.
if(LINUX)
    include(LinuxSuites.cmake)
endif()
add_suite(portability/CrossPlayTest window_support)
