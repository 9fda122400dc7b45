# The suites and benchmarks that run only on Linux.
add_suite(features/arcade/EverySoloGameTest gameverse_solo_games)
add_suite(services/AccessTest gameverse_access)
add_suite(services/AnnouncerTest gameverse_access)
add_suite(services/EngineOptionsTest gameverse_external)
add_suite(services/ExternalEngineTest gameverse_external)
add_suite(services/SafeFilesTest storage_support)

add_suite(services/EpollDispatcherTest gameverse_system)

foreach(name Chaos Client FirstClient GoReferee Identity NearbyList Pairing RatedChaos Referee RefereeLimits
    ServerTournament)
    add_suite(services/${name}Test network_support)
endforeach()
add_suite(server/ServerTest network_support)

file(GLOB window_suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    app/*Test.cpp features/*/*Test.cpp shell/*Test.cpp)
list(FILTER window_suites EXCLUDE REGEX "EverySoloGame|Options")
foreach(suite IN LISTS window_suites)
    cmake_path(REMOVE_EXTENSION suite)
    add_suite(${suite} window_support)
endforeach()
set(maze engines/games/marble_maze)
target_sources(BoonChoiceTest PRIVATE ${maze}/ScriptedPlayer.cpp)
target_link_libraries(BoonChoiceTest PRIVATE gameverse_marble_maze)
list(TRANSFORM solo_games PREPEND gameverse_ OUTPUT_VARIABLE simulations)
target_link_libraries(TouchPlayTest PRIVATE ${simulations})
add_subdirectory(listeners)
target_link_libraries(ByEarTest PRIVATE listeners)
set_property(TEST LanguageTest APPEND PROPERTY ENVIRONMENT LRELEASE_PROGRAM=$<TARGET_FILE:Qt6::lrelease>)

add_suite(desktop/HearingTest gameverse_audio Qt6::Multimedia)
# A recording has gaps when other work starves the sound server.
set_tests_properties(HearingTest PROPERTIES RUN_SERIAL ON)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME OrcaTest COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/desktop/test_orca.py)
add_test(NAME OrcaTournamentTest
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/desktop/test_orca_tournament.py)
add_test(NAME OrcaServerTest COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/desktop/test_orca_server.py)
set(orca_tests OrcaTest OrcaServerTest OrcaTournamentTest)
set_tests_properties(${orca_tests} PROPERTIES RUN_SERIAL ON SKIP_RETURN_CODE 77)
set_property(TEST ${orca_tests} PROPERTY ENVIRONMENT WINDOW_PROGRAM=$<TARGET_FILE:GameVerseArenaGUI>
    CONSOLE_PROGRAM=$<TARGET_FILE:GameVerseArena> SERVER_PROGRAM=$<TARGET_FILE:GameVerseArenaServer>)
if(NOT QT_FEATURE_accessibility_atspi_bridge)
    message(NOTICE "This Qt was built without AT-SPI: no screen reader can use the window, and its tests are off.")
    set_tests_properties(${orca_tests} PROPERTIES DISABLED ON)
endif()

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
add_pytest(OwnVoiceTest desktop/test_own_voice.py WINDOW_PROGRAM=$<TARGET_FILE:GameVerseArenaGUI>)
set_tests_properties(OwnVoiceTest PROPERTIES RUN_SERIAL ON)
if(NOT TARGET Qt6::TextToSpeech)
    set_tests_properties(OwnVoiceTest PROPERTIES DISABLED ON)
endif()
foreach(probe CommandProbe LayoutProbe)
    add_executable(${probe} desktop/${probe}.cpp)
    set_target_properties(${probe} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${probe} PRIVATE gameverse_ui)
endforeach()
add_pytest(LayoutTest desktop/test_layouts.py
    PROBE_PROGRAM=$<TARGET_FILE:LayoutProbe> COMMAND_PROBE=$<TARGET_FILE:CommandProbe>)
add_pytest(StructureTest structure)
add_pytest(TriviaFactsTest engines/test_trivia_facts.py)
list(JOIN collect_texts "|" collect_command)
add_pytest(TranslationsTest translations COLLECT_TEXTS=${collect_command})

add_suite(app/OptionsTest)
add_dependencies(OptionsTest GameVerseArenaGUI)
set_property(TEST OptionsTest APPEND PROPERTY ENVIRONMENT WINDOW_PROGRAM=$<TARGET_FILE:GameVerseArenaGUI>)

file(GLOB console_suites CONFIGURE_DEPENDS console/*Test.cpp)
foreach(suite IN LISTS console_suites)
    cmake_path(GET suite STEM name)
    add_suite(console/${name})
    add_dependencies(${name} GameVerseArena)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT CONSOLE_PROGRAM=$<TARGET_FILE:GameVerseArena>)
endforeach()
# Its opponents and its clock are the test's own, so it has the console's match within it.
foreach(part Alarm ConsoleMatch Terminal TextBoard)
    target_sources(ConsoleMatchTest PRIVATE ../cpp/console/${part}.cpp)
endforeach()
target_include_directories(ConsoleMatchTest PRIVATE ../cpp)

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
foreach(language IN LISTS other_languages)
    add_qml_suite(tst_everyScreen_${language} tst_everyScreen ${language})
    add_qml_suite(tst_network_${language} tst_network ${language} Network::test_everyScreen)
endforeach()

add_executable(NearbyPlayer nearby/NearbyPlayer.cpp)
set_target_properties(NearbyPlayer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(NearbyPlayer PRIVATE window_support)
target_precompile_headers(NearbyPlayer REUSE_FROM window_support)
add_executable(LobbyCrowd nearby/LobbyCrowd.cpp)
set_target_properties(LobbyCrowd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(LobbyCrowd PRIVATE network_support)
add_pytest(NearbyTest nearby PLAYER_PROGRAM=$<TARGET_FILE:NearbyPlayer> CROWD_PROGRAM=$<TARGET_FILE:LobbyCrowd>
    QMLTESTRUNNER=${QMLTESTRUNNER} QML_IMPORTS=${QT_QML_OUTPUT_DIRECTORY} ${test_environment} QML_XHR_ALLOW_FILE_READ=1)

add_executable(MonkeyTest monkey/MonkeyTest.cpp)
set_target_properties(MonkeyTest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(MonkeyTest PRIVATE window_support)
target_precompile_headers(MonkeyTest REUSE_FROM window_support)
add_test(NAME MonkeyTest
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/monkey/confine ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} $<TARGET_FILE:MonkeyTest>)
set_tests_properties(MonkeyTest PROPERTIES ENVIRONMENT "${test_environment}" SKIP_RETURN_CODE 77)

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
