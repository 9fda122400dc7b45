# The window. One QML module, GameVerse, serves the program, the tests and qmllint.
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} qml/*.qml)
file(GLOB_RECURSE model_sources CONFIGURE_DEPENDS cpp/shell/*.h cpp/shell/*.cpp cpp/features/*.h cpp/features/*.cpp)
# The solo games' painters are libraries of their own, which need no QML.
list(JOIN solo_games "|" painted)
list(FILTER model_sources EXCLUDE REGEX "/cpp/features/arcade/(painting|${painted})/")
list(APPEND model_sources cpp/app/App.h cpp/app/App.cpp cpp/app/Options.cpp cpp/app/Singletons.h)

set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)
set_source_files_properties(
    qml/theme/Roles.qml qml/theme/Theme.qml qml/theme/Words.qml qml/trivia/TriviaPalette.qml
    PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

# qmltestrunner can load only a shared module. But only on Linux do a program and its library share one
# copy of the static libraries that both link, with the catalogue and the other tables in them.
if(LINUX)
    qt_add_library(gameverse_ui SHARED)
else()
    qt_add_library(gameverse_ui STATIC)
endif()
set_target_properties(gameverse_ui PROPERTIES
    # Bindings compiled to C++ would triple the build's time, and gain nothing that can be seen.
    QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
)
qt_add_qml_module(gameverse_ui
    URI GameVerse
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    QML_FILES ${qml_files}
    SOURCES ${model_sources}
)
# The code that registers the types includes their headers by name alone.
list(TRANSFORM model_sources REPLACE "/[^/]+$" "" OUTPUT_VARIABLE model_folders)
list(REMOVE_DUPLICATES model_folders)
target_include_directories(gameverse_ui PRIVATE ${model_folders})
target_compile_definitions(gameverse_ui PRIVATE GAMEVERSE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gameverse_ui
    PUBLIC gameverse_access gameverse_audio gameverse_external gameverse_formats gameverse_pads gameverse_referee
        gameverse_solo_games Qt6::Quick
    PRIVATE Qt6::Svg
)
target_precompile_headers(gameverse_ui PRIVATE
    <QtCore/QtCore> <QtQml/qqml.h> <QtQml/qqmlprivate.h> <QtQuick/QQuickItem>)

# moc would overlook a new header until an old one changed.
file(CONFIGURE OUTPUT model-sources.txt CONTENT "${model_sources}")
set_property(TARGET gameverse_ui APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${PROJECT_BINARY_DIR}/model-sources.txt)

file(GLOB_RECURSE art CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} art/*.svg)
qt_add_resources(gameverse_ui art PREFIX / FILES ${art} packaging/question-pack-template.csv)
include(cmake/Translations.cmake)

set(GAMEVERSE_FONT_DIR "" CACHE PATH "Fonts to build in, for a system that has no packages of them")
if(GAMEVERSE_FONT_DIR)
    file(GLOB fonts ${GAMEVERSE_FONT_DIR}/*.?tf)
    qt_add_resources(gameverse_ui fonts PREFIX /fonts BASE ${GAMEVERSE_FONT_DIR} FILES ${fonts})
endif()

# Synthetic keys and clicks, for the smoke test and the tests.
add_library(gameverse_robot STATIC cpp/app/smoke/Robot.cpp)
target_link_libraries(gameverse_robot PUBLIC gameverse_ui)

add_executable(GameVerseArenaGUI WIN32 cpp/app/main.cpp cpp/app/smoke/SmokeReport.cpp cpp/app/smoke/SmokeTest.cpp)
target_compile_definitions(GameVerseArenaGUI PRIVATE GAMEVERSE_APPLICATION_ID="${application_id}")
target_link_libraries(GameVerseArenaGUI PRIVATE gameverse_robot $<$<NOT:$<BOOL:${LINUX}>>:gameverse_uiplugin>)
