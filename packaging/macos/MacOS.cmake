# An application bundle that carries Qt with it, in a disk image.
include(${CMAKE_CURRENT_LIST_DIR}/../DeployQt.cmake)

set(contents GameVerseArenaGUI.app/Contents)
set_target_properties(GameVerseArenaGUI PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_BUNDLE_NAME "GameVerse Arena"
    MACOSX_BUNDLE_GUI_IDENTIFIER ${application_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    MACOSX_BUNDLE_ICON_FILE icon.icns
)
set_target_properties(GameVerseArenaGUI GameVerseArenaServer PROPERTIES
    INSTALL_RPATH @executable_path/../Frameworks
    INSTALL_RPATH_USE_LINK_PATH ON
)

install(TARGETS GameVerseArenaGUI BUNDLE DESTINATION .)
install(TARGETS GameVerseArena GameVerseArenaServer RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/icon.icns ${CMAKE_CURRENT_LIST_DIR}/../qt-notice.txt
    ${PROJECT_BINARY_DIR}/packaging/copyright ${font_licences} DESTINATION ${contents}/Resources)
# iconv is the system's, and vcpkg's libsodium, SDL and uchardet are linked statically.
foreach(library libsodium sdl2 uchardet)
    install(FILES ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/${library}/copyright
        DESTINATION ${contents}/Resources RENAME ${library}.txt)
endforeach()
deploy_qt(macdeployqt GameVerseArenaGUI.app -qmldir=${PROJECT_SOURCE_DIR}/qml
    -executable=${contents}/MacOS/GameVerseArenaServer -codesign=-)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "GameVerse Arena")
