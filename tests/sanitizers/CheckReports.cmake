# Prints the sanitizers' reports in FOLDER, and fails if there is one.
file(GLOB reports ${FOLDER}/*)
foreach(report IN LISTS reports)
    file(READ ${report} text)
    # The files also take notices, as from a process that was killed while it looked for leaks.
    if(text MATCHES "Sanitizer")
        message(NOTICE "${text}")
        message(SEND_ERROR "A sanitizer wrote ${report}")
    endif()
endforeach()
