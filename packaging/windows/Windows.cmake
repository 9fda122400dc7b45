# An NSIS installer and a portable zip, which carry Qt with them.
install(TARGETS GameVerseArena GameVerseArenaGUI GameVerseArenaServer RUNTIME DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/packaging/copyright DESTINATION licences RENAME GameVerse-Arena.txt)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/../qt-notice.txt DESTINATION licences)
install(FILES ${font_licences} DESTINATION licences)
install(FILES ${manual} DESTINATION manual)
install(DIRECTORY docs/solo DESTINATION manual)

if(CMAKE_CROSSCOMPILING)
    include(${CMAKE_CURRENT_LIST_DIR}/CrossBuiltQt.cmake)
    # Debian's NSIS can make a 64-bit installer, which runs under a Wine without 32-bit libraries.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
else()
    include(${CMAKE_CURRENT_LIST_DIR}/../DeployQt.cmake)
    deploy_qt(windeployqt bin/GameVerseArenaGUI.exe --qmldir ${PROJECT_SOURCE_DIR}/qml --no-compiler-runtime)
    include(InstallRequiredSystemLibraries)
    # vcpkg builds iconv, libsodium, SDL and uchardet as DLLs, each with its licence.
    set(vcpkg ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET})
    install(DIRECTORY ${vcpkg}/bin/ DESTINATION bin FILES_MATCHING PATTERN "iconv*.dll" PATTERN SDL2.dll
        PATTERN libsodium.dll PATTERN uchardet.dll)
    foreach(library libiconv libsodium sdl2 uchardet)
        install(FILES ${vcpkg}/share/${library}/copyright DESTINATION licences RENAME ${library}.txt)
    endforeach()
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME ${package_name}-${PROJECT_VERSION}-windows-x64)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "GameVerse Arena")
set(CPACK_PACKAGE_EXECUTABLES GameVerseArenaGUI "GameVerse Arena")
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/icon.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\GameVerseArenaGUI.exe")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)

cmake_path(NATIVE_PATH CMAKE_CURRENT_LIST_DIR here)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS
    "!addincludedir \"${here}\"\n!include file-types.nsh\n!insertmacro ForEachFileType OfferToOpen")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro ForEachFileType StopOffering")
