# The window. One shared QML module, GameVerse, serves the program, the tests and qmllint.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} qml/*.qml)
file(GLOB_RECURSE model_sources CONFIGURE_DEPENDS cpp/models/*.h cpp/models/*.cpp cpp/arcade/*.h cpp/arcade/*.cpp)
file(GLOB arcade_folders LIST_DIRECTORIES true CONFIGURE_DEPENDS cpp/arcade/*)
list(FILTER arcade_folders EXCLUDE REGEX "\\.(h|cpp)$")

set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)
set_source_files_properties(qml/theme/Theme.qml qml/theme/Words.qml qml/games/trivia/TriviaPalette.qml
    PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(gameverse_ui SHARED)
set_target_properties(gameverse_ui PROPERTIES
    AUTORCC ON
    WINDOWS_EXPORT_ALL_SYMBOLS ON
    # Bindings compiled to C++ would triple the build's time, and gain nothing that can be seen.
    QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
)
qt_add_qml_module(gameverse_ui
    URI GameVerse
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    QML_FILES ${qml_files}
    SOURCES
        ${model_sources}
        cpp/app/App.h cpp/app/App.cpp
        cpp/app/Language.h cpp/app/Language.cpp
        cpp/app/Options.cpp
        resources.qrc
)
target_include_directories(gameverse_ui PUBLIC cpp/app cpp/models cpp/models/network cpp/models/trivia
    cpp/arcade ${arcade_folders})
target_compile_definitions(gameverse_ui PRIVATE GAMEVERSE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gameverse_ui
    PUBLIC gameverse_access gameverse_audio gameverse_external gameverse_formats gameverse_referee gameverse_solo_games
        gameverse_time Qt6::Quick
    PRIVATE Qt6::Svg
)
target_precompile_headers(gameverse_ui PRIVATE
    <QtCore/QtCore> <QtQml/qqml.h> <QtQml/qqmlprivate.h> <QtQuick/QQuickItem>)

include(cmake/Translations.cmake)

# Synthetic keys and clicks, for the smoke test and the tests.
add_library(gameverse_robot STATIC cpp/app/smoke/Robot.cpp)
target_link_libraries(gameverse_robot PUBLIC gameverse_ui)

qt_add_executable(GameVerseArenaGUI WIN32 cpp/app/main.cpp cpp/app/smoke/SmokeTest.cpp)
target_compile_definitions(GameVerseArenaGUI PRIVATE GAMEVERSE_APPLICATION_ID="${application_id}")
target_link_libraries(GameVerseArenaGUI PRIVATE gameverse_robot)
