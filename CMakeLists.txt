cmake_minimum_required(VERSION 3.25)
project(GameVerseArena VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Board, word and arcade games for keyboard, mouse and screen reader")

option(GAMEVERSE_WITH_QT "Build the window. Without it only the console is built, and Qt is not needed" ON)
include(CMakeDependentOption)
cmake_dependent_option(GAMEVERSE_WITH_TESTS "Build the tests" ON GAMEVERSE_WITH_QT OFF)
option(GAMEVERSE_WITH_ARCADE "Without Qt, still compile the engines of the arcade games" OFF)
option(GAMEVERSE_WITH_FUZZERS "Link the fuzzers, given the compiler and flags of the fuzz preset" OFF)

set(application_id org.gameverse.Arena)

if(WIN32)
    enable_language(RC)
endif()
include(cmake/CompilerSettings.cmake)
include(cmake/Weights.cmake)
if(CMAKE_CROSSCOMPILING AND EXISTS /usr/share/cmake/CLI11)
    include(cmake/HostHeaders.cmake)
endif()

add_subdirectory(engines)
# An include names its folder, from engines/ or from here.
include_directories(cpp)
add_subdirectory(cpp/console)

if(GAMEVERSE_WITH_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Multimedia Network Quick Sql Svg WebSockets
        OPTIONAL_COMPONENTS TextToSpeech)
    if((WIN32 AND Qt6_VERSION VERSION_LESS 6.8) OR (APPLE AND Qt6_VERSION VERSION_LESS 6.9.2))
        message(FATAL_ERROR "Qt ${Qt6_VERSION} is too old here. On Windows announcements need 6.8, "
            "and on macOS nothing before 6.9.2 links.")
    endif()
    add_subdirectory(engines/realtime)
    add_subdirectory(cpp/features/arcade/painting)
    set(CMAKE_AUTOMOC ON)
    add_compile_definitions(QT_NO_KEYWORDS)
    foreach(service text system access audio external net pads storage referee)
        add_subdirectory(cpp/services/${service})
    endforeach()
    add_subdirectory(cpp/server)
    include(cmake/Window.cmake)
elseif(GAMEVERSE_WITH_ARCADE)
    add_subdirectory(engines/realtime)
endif()

if(GAMEVERSE_WITH_TESTS)
    enable_testing()
    add_subdirectory(cpp/tools)
    add_subdirectory(tests)
endif()

if((GAMEVERSE_WITH_TESTS AND LINUX) OR GAMEVERSE_WITH_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()

include(packaging/Packaging.cmake)
