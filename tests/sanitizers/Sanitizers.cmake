# Runs the tests that are defined so far under the sanitizer of the asan or tsan preset.
set(GAMEVERSE_SANITIZER "" CACHE STRING "address or thread, given the flags of the asan or tsan preset")
set(here ${CMAKE_CURRENT_LIST_DIR})

if(GAMEVERSE_SANITIZER STREQUAL thread)
    add_library(qt_hand_offs SHARED ${here}/QtHandOffs.cpp)
    target_link_libraries(qt_hand_offs PRIVATE Qt6::Core)
    # It stands in for Qt, and like Qt it is not checked.
    target_compile_options(qt_hand_offs PRIVATE -fno-sanitize=thread)
    target_link_options(qt_hand_offs INTERFACE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
        LINKER:--wrap=_ZN11QThreadPoolD1Ev
        LINKER:--wrap=_ZN7QThread5startENS_8PriorityE
        LINKER:--wrap=_ZN7QThread4waitE14QDeadlineTimer
    )
    # Whatever starts one of Qt's threads links one of these.
    target_link_libraries(gameverse_audio PUBLIC qt_hand_offs)
    target_link_libraries(gameverse_storage PUBLIC qt_hand_offs)

    # Programs that a test starts inherit this one, so it must not need the runtime.
    add_library(unseen_clone MODULE ${here}/UnseenClone.cpp)
    target_compile_options(unseen_clone PRIVATE -fno-sanitize=thread)
    target_link_options(unseen_clone PRIVATE -fno-sanitize=thread)
    add_dependencies(qt_hand_offs unseen_clone)
elseif(LINUX)
    # Other builds only compile them, so that they cannot rot.
    add_library(thread_shims OBJECT ${here}/QtHandOffs.cpp ${here}/UnseenClone.cpp)
    target_link_libraries(thread_shims PRIVATE Qt6::Core)
endif()

if(NOT GAMEVERSE_SANITIZER)
    return()
endif()

# Reports go to files, because a test may neither read a child's errors nor wait for its exit code.
set(reports ${PROJECT_BINARY_DIR}/reports)
set(logging log_path=${reports}/report:log_exe_name=1)
add_test(NAME ClearReports COMMAND sh -c "rm -rf \"$0\" && mkdir \"$0\"" ${reports})
add_test(NAME CheckReports COMMAND ${CMAKE_COMMAND} -DFOLDER=${reports} -P ${here}/CheckReports.cmake)
set_tests_properties(ClearReports PROPERTIES FIXTURES_SETUP reports)
set_tests_properties(CheckReports PROPERTIES FIXTURES_CLEANUP reports)

if(GAMEVERSE_SANITIZER STREQUAL thread)
    set(runtime libtsan.so)
    set(preloaded $<TARGET_FILE:unseen_clone>)
    set(options TSAN_OPTIONS=${logging}:suppressions=${here}/threads.supp LD_PRELOAD=${preloaded})
    set(suites
        # The storage thread
        DataFileTest LanguageTest RecordingTest ResumeTest SettingsTest tst_profiles tst_statistics
        # BackgroundWork: opponents, hints, reviews, draw offers and files
        ClassicsPlayTest ComputerPlayerTest GameFilesTest TriviaPlayTest tst_classics tst_match tst_study
        # The referee's thread
        GoRefereeTest TwoWindowsTest tst_network
        # The sound thread
        HearingTest
        # The console's searches and alarms
        ConsoleGtpTest ConsoleUciTest
        # The tree that threads share in Go
        GoSearchTest
    )
else()
    set(runtime libasan.so)
    set(options
        ASAN_OPTIONS=${logging}:handle_abort=1:detect_stack_use_after_return=1:check_initialization_order=1
        LSAN_OPTIONS=suppressions=${here}/leaks.supp:print_suppressions=0
        # Beside ASan, GCC's UBSan writes to no file. It aborts, and ASan reports that.
        UBSAN_OPTIONS=${logging}:print_stacktrace=1:abort_on_error=1
    )
    get_directory_property(suites TESTS)
    list(REMOVE_ITEM suites ClearReports CheckReports)

    # OrcaTest gives the window an environment of its own.
    list(JOIN options "' '" quoted)
    set(launcher ${CMAKE_CURRENT_BINARY_DIR}/sanitized-window)
    file(GENERATE OUTPUT ${launcher}
        CONTENT "#!/bin/sh\nexec env '${quoted}' '$<TARGET_FILE:GameVerseArenaGUI>' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    )
    set_property(TEST OrcaTest APPEND PROPERTY ENVIRONMENT WINDOW_PROGRAM=${launcher})
endif()

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime}
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)

add_custom_target(sanitized_tests)
add_dependencies(sanitized_tests GameVerseArena gameverse_uiplugin)
foreach(suite IN LISTS suites)
    set_tests_properties(${suite} PROPERTIES LABELS sanitized FIXTURES_REQUIRED reports)
    set_property(TEST ${suite} APPEND PROPERTY ENVIRONMENT ${options})
    if(TARGET ${suite})
        add_dependencies(sanitized_tests ${suite})
    elseif(suite MATCHES ^tst_)
        # qmltestrunner is not instrumented, and the runtime cannot start as late as our plugin.
        set_property(TEST ${suite} APPEND PROPERTY ENVIRONMENT LD_PRELOAD=${preloaded}:${runtime})
        # It leaks inside Qt Quick, with stacks too short for a suppression to tell from ours.
        set_property(TEST ${suite} APPEND PROPERTY ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
    endif()
endforeach()
