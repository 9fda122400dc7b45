cmake_minimum_required(VERSION 3.25)
project(GameVerseArena VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Board, word and arcade games for keyboard, mouse and screen reader")

option(GAMEVERSE_WITH_QT "Build the window. Without it only the console is built, and Qt is not needed" ON)
include(CMakeDependentOption)
cmake_dependent_option(GAMEVERSE_WITH_TESTS "Build the tests" ON GAMEVERSE_WITH_QT OFF)
option(GAMEVERSE_WITH_FUZZERS "Link the fuzzers, given the compiler and flags of the fuzz preset" OFF)

set(application_id org.gameverse.Arena)

include(cmake/CompilerSettings.cmake)

add_subdirectory(engines)
add_subdirectory(cpp/time)
add_subdirectory(cpp/console)

if(GAMEVERSE_WITH_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Multimedia Network Quick Sql Svg WebSockets)
    add_subdirectory(engines/solo)
    add_subdirectory(cpp/solo)
    set(CMAKE_AUTOMOC ON)
    add_compile_definitions(QT_NO_KEYWORDS)
    add_subdirectory(cpp/text)
    add_subdirectory(cpp/system)
    add_subdirectory(cpp/access)
    add_subdirectory(cpp/audio)
    add_subdirectory(cpp/external)
    add_subdirectory(cpp/net)
    add_subdirectory(cpp/storage)
    add_subdirectory(cpp/referee)
    add_subdirectory(cpp/server)
    include(cmake/Window.cmake)
endif()

if(GAMEVERSE_WITH_TESTS)
    enable_testing()
    add_subdirectory(cpp/tools)
    add_subdirectory(tests)
endif()

if(GAMEVERSE_WITH_TESTS OR GAMEVERSE_WITH_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()

include(packaging/Packaging.cmake)
