# An NSIS installer that carries Qt with it.
include(${CMAKE_CURRENT_LIST_DIR}/../DeployQt.cmake)

enable_language(RC)
target_sources(GameVerseArenaGUI PRIVATE ${CMAKE_CURRENT_LIST_DIR}/icon.rc)

install(TARGETS GameVerseArena GameVerseArenaGUI GameVerseArenaServer gameverse_ui RUNTIME DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/packaging/copyright DESTINATION . RENAME Copyright.txt)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/../qt-notice.txt DESTINATION .)
# It is the library, not the program, that links most of Qt.
deploy_qt(windeployqt bin/gameverse_ui.dll --qmldir ${PROJECT_SOURCE_DIR}/qml --no-compiler-runtime)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "GameVerse Arena")
set(CPACK_PACKAGE_EXECUTABLES GameVerseArenaGUI "GameVerse Arena")
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/icon.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\GameVerseArenaGUI.exe")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
