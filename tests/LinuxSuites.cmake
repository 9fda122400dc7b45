# The suites and benchmarks that run only on Linux.
add_suite(solo/EverySoloGameTest gameverse_solo_games)

add_suite(cpp/AccessTest gameverse_access)
add_suite(cpp/ComputerPlayerTest gameverse_ui)
add_suite(cpp/ExternalEngineTest gameverse_external)

add_suite(cpp/ArcadeTest storage_support gameverse_ui)
add_suite(cpp/ClassicsPlayTest storage_support gameverse_ui)
add_suite(cpp/GameFilesTest storage_support gameverse_ui)
add_suite(cpp/LanguageTest storage_support gameverse_ui)
add_suite(cpp/RecordingTest storage_support gameverse_ui)
add_suite(cpp/ResumeTest storage_support gameverse_ui)
add_suite(cpp/SafeFilesTest storage_support)
add_suite(cpp/SettingsTest storage_support gameverse_ui)
add_suite(cpp/SoloPlayTest storage_support gameverse_ui)
add_suite(cpp/SubwordsPlayTest storage_support gameverse_ui Qt6::Network)
add_suite(cpp/TriviaPlayTest storage_support gameverse_ui)
add_suite(cpp/WindowTest storage_support gameverse_ui)

foreach(name ChaosTest ClientTest GoRefereeTest RefereeLimitsTest RefereeTest ServerTest)
    add_suite(cpp/${name} network_support)
endforeach()

add_library(window_support STATIC support/PlayerWindow.cpp support/Scenes.cpp)
target_link_libraries(window_support PUBLIC network_support gameverse_robot)
add_suite(cpp/ReleasedFilesTest network_support gameverse_ui)
add_suite(cpp/SlipTest window_support)
add_suite(cpp/TwoWindowsTest window_support)
add_suite(cpp/BoonChoiceTest window_support gameverse_marble_maze)
target_sources(BoonChoiceTest PRIVATE
    solo/marble_maze/Forecast.cpp solo/marble_maze/Route.cpp solo/marble_maze/ScriptedPlayer.cpp)

add_suite(desktop/HearingTest gameverse_audio Qt6::Multimedia)
# A recording has gaps when other work starves the sound server.
set_tests_properties(HearingTest PROPERTIES RUN_SERIAL ON)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME OrcaTest COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/desktop/test_orca.py)
set_tests_properties(OrcaTest PROPERTIES
    ENVIRONMENT "WINDOW_PROGRAM=$<TARGET_FILE:GameVerseArenaGUI>;CONSOLE_PROGRAM=$<TARGET_FILE:GameVerseArena>"
    RUN_SERIAL ON
    SKIP_RETURN_CODE 77
)

add_test(NAME WordListTest COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/engines/test_word_lists.py)
set_tests_properties(WordListTest PROPERTIES ENVIRONMENT CONSOLE_PROGRAM=$<TARGET_FILE:GameVerseArena>)

find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

# add_pytest(NAME PATH [VARIABLE=VALUE...])
function(add_pytest name path)
    add_test(NAME ${name} COMMAND ${PYTEST} -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${path})
    set_property(TEST ${name} PROPERTY ENVIRONMENT PYTHONDONTWRITEBYTECODE=1 ${ARGN})
endfunction()

add_pytest(MirrorTest mirrors CONSOLE_PROGRAM=$<TARGET_FILE:GameVerseArena>)
add_pytest(LogoutTest desktop/test_logout.py
    WINDOW_PROGRAM=$<TARGET_FILE:GameVerseArenaGUI> CONSOLE_PROGRAM=$<TARGET_FILE:GameVerseArena>)
add_executable(LayoutProbe desktop/LayoutProbe.cpp)
set_target_properties(LayoutProbe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(LayoutProbe PRIVATE gameverse_ui)
add_pytest(LayoutTest desktop/test_layouts.py PROBE_PROGRAM=$<TARGET_FILE:LayoutProbe>)
add_pytest(TriviaFactsTest engines/test_trivia_facts.py)
list(JOIN collect_texts "|" collect_command)
add_pytest(TranslationsTest translations COLLECT_TEXTS=${collect_command})

add_suite(cpp/OptionsTest)
add_dependencies(OptionsTest GameVerseArenaGUI)
set_property(TEST OptionsTest APPEND PROPERTY ENVIRONMENT WINDOW_PROGRAM=$<TARGET_FILE:GameVerseArenaGUI>)

file(GLOB console_suites CONFIGURE_DEPENDS cpp/Console*Test.cpp)
foreach(suite IN LISTS console_suites)
    cmake_path(GET suite STEM name)
    add_suite(cpp/${name})
    add_dependencies(${name} GameVerseArena)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT CONSOLE_PROGRAM=$<TARGET_FILE:GameVerseArena>)
endforeach()

find_program(QMLTESTRUNNER qmltestrunner REQUIRED HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH)

# add_qml_suite(NAME FILE LANGUAGE [TEST...]) runs it as on a system with that language.
function(add_qml_suite name file language)
    add_test(NAME ${name} COMMAND ${QMLTESTRUNNER} -import ${QT_QML_OUTPUT_DIRECTORY}
        -input ${CMAKE_CURRENT_SOURCE_DIR}/qml/${file}.qml ${ARGN})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "${test_environment};LANGUAGE=${language};QML_XHR_ALLOW_FILE_READ=1"
        FAIL_REGULAR_EXPRESSION "QWARN|QCRITICAL"
    )
endfunction()

file(GLOB qml_suites CONFIGURE_DEPENDS qml/tst_*.qml)
foreach(suite IN LISTS qml_suites)
    cmake_path(GET suite STEM name)
    add_qml_suite(${name} ${name} "")
endforeach()
foreach(language es ar)
    add_qml_suite(tst_everyScreen_${language} tst_everyScreen ${language})
    add_qml_suite(tst_network_${language} tst_network ${language} Network::test_everyScreen)
endforeach()

# Benchmarks are built with the tests, so that they cannot rot, but only people run them.
find_package(benchmark REQUIRED)
function(add_benchmark name)
    add_executable(${name} benchmarks/${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    target_link_libraries(${name} PRIVATE benchmark::benchmark ${ARGN})
endfunction()

add_benchmark(EmptyWindow Qt6::Quick)
add_benchmark(GoEndingBenchmark network_support)
add_benchmark(LoadBenchmark network_support)
add_benchmark(MemoryBenchmark gameverse_ui Qt6::Test)
add_benchmark(PaintBenchmark storage_support gameverse_ui)
add_benchmark(StorageBenchmark storage_support gameverse_ui)
add_benchmark(SubwordsBenchmark gameverse_catalogue)
add_benchmark(ThinkingBenchmark gameverse_match)

include(sanitizers/Sanitizers.cmake)
