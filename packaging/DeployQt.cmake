# deploy_qt(TOOL PROGRAM OPTION...) has Qt's tool copy its libraries and QML modules to an installed
# program. Paths start from the installation's prefix.
function(deploy_qt tool program)
    find_program(${tool}_program ${tool} REQUIRED HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
    list(JOIN ARGN "]] [[" options)
    install(CODE "execute_process(COMMAND [[${${tool}_program}]] [[${program}]] [[${options}]]
        WORKING_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)")
endfunction()
