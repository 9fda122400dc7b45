# deploy_qt(TOOL PROGRAM) has Qt's tool copy its libraries and QML modules to an installed program.
function(deploy_qt tool program)
    find_program(${tool}_program ${tool} REQUIRED HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
    list(JOIN ARGN "]] [[" options)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${${tool}_program}]]
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${program}\" [[${options}]])")
endfunction()
