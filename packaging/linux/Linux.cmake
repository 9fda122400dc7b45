# The programs with their desktop files and manuals, and a Debian package of them.
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where the private library's folder goes")
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/packaging)

# The library is found relative to the program, so the installed tree can be anywhere.
set(private_libraries ${CMAKE_INSTALL_LIBDIR}/${package_name})
file(RELATIVE_PATH from_programs /${CMAKE_INSTALL_BINDIR} /${private_libraries})
set_target_properties(GameVerseArenaGUI PROPERTIES INSTALL_RPATH $ORIGIN/${from_programs})
install(TARGETS GameVerseArena GameVerseArenaGUI GameVerseArenaServer)
install(TARGETS gameverse_ui LIBRARY DESTINATION ${private_libraries})

string(TIMESTAMP release_day "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${here}/${application_id}.metainfo.xml.in ${made}/${application_id}.metainfo.xml @ONLY)
install(FILES ${made}/${application_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${here}/${application_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${here}/${application_id}.mime.xml RENAME ${application_id}.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES art/icon.svg RENAME ${application_id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# Debian wants these compressed, at the highest level and without a time stamp.
function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${made}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${made}/${name}.gz DESTINATION ${destination})
endfunction()

foreach(page GameVerseArena.6 GameVerseArenaGUI.6 GameVerseArenaServer.6)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${here}/${page})
    install_compressed(${here}/${page} ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/${package_name})
# A package fits only the release that it was built on, so its version names that, as in 1.0.0+deb13.
cmake_host_system_information(RESULT system QUERY DISTRIB_ID)
cmake_host_system_information(RESULT system_release QUERY DISTRIB_VERSION_ID)
string(REPLACE debian deb system "${system}")
set(CPACK_DEBIAN_PACKAGE_VERSION ${PROJECT_VERSION}+${system}${system_release})
file(WRITE ${made}/changelog "${package_name} (${CPACK_DEBIAN_PACKAGE_VERSION}) stable; urgency=medium\n\n"
    "  * Version ${PROJECT_VERSION}.\n\n -- ${GAMEVERSE_MAINTAINER}  ${release_time}\n")
install_compressed(${made}/changelog ${documents})
install(FILES ${made}/copyright ${manual} ${font_licences} DESTINATION ${documents})
install(DIRECTORY docs/solo DESTINATION ${documents})
install(FILES ${here}/nginx.conf packaging/question-pack-template.csv DESTINATION ${documents}/examples)

# Debian 12 and Ubuntu 24.04 both read units from here. systemd finds the program on its own path.
install(FILES ${here}/gameverse-arena-server.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_NAME ${package_name})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's games section would keep the console program off root's path, in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "board, word and arcade games for keyboard, mouse and screen reader")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Chess, draughts, Go, fourteen smaller board games, Subwords, Trivia and five
arcade games, with computer opponents, profiles, match history, statistics and
achievements. The board games can also be played in a terminal, and between two
computers, with or without the server that is included.")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
# What is loaded at run time, and so cannot be seen in the programs' links, as SDL and Qt's libraries are.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    fonts-inter fonts-noto-ui-core libqt6sql6-sqlite qt6-qpa-plugins qt6-wayland "qt6-svg-plugins | libqt6svg6 (<< 6.7)"
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
    qml6-module-qtquick qml6-module-qtquick-layouts qml6-module-qtquick-templates
    qml6-module-qtquick-window qt6-speech-speechd-plugin speech-dispatcher speech-dispatcher-espeak-ng
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "at-spi2-core, ca-certificates, fonts-noto-cjk, fonts-noto-color-emoji, fonts-noto-core, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnugo, nginx, orca, stockfish")
