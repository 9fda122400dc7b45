# Installs the libraries that build-libraries has made, and MinGW's own. Qt's tool for
# this runs only on Windows, but that Qt has little that the programs do not use.
set(qt ${QT6_INSTALL_PREFIX})
install(DIRECTORY ${qt}/bin/ DESTINATION bin FILES_MATCHING PATTERN "Qt6*.dll" PATTERN SDL2.dll
    PATTERN "libsodium*.dll" PATTERN "Qt6Test.dll" EXCLUDE)
foreach(kind iconengines imageformats platforms sqldrivers texttospeech tls)
    install(DIRECTORY ${qt}/plugins/${kind} DESTINATION plugins FILES_MATCHING PATTERN "*.dll")
endforeach()
install(DIRECTORY ${qt}/qml DESTINATION . FILES_MATCHING PATTERN "*.dll" PATTERN qmldir)
install(DIRECTORY ${qt}/licences DESTINATION .)
file(WRITE ${PROJECT_BINARY_DIR}/packaging/qt.conf "[Paths]\nPrefix = ..\n")
install(FILES ${PROJECT_BINARY_DIR}/packaging/qt.conf DESTINATION bin)

# Qt's own words for the causes of failures, in the languages that the window has.
file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM languages REPLACE "gameverse_(.*)\\.ts" "${QT_HOST_PATH}/share/qt6/translations/qtbase_\\1.qm")
install(FILES ${languages} DESTINATION translations)

foreach(library libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    install(PROGRAMS ${path} DESTINATION bin)
endforeach()
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME gcc.txt)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
foreach(licence GPL-3 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()
