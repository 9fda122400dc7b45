# Every build compiles these, so that they cannot rot. Only the fuzz preset links them.
add_library(fuzz_checks OBJECT CheckReading.cpp)
target_include_directories(fuzz_checks PUBLIC ..)
target_link_libraries(fuzz_checks PUBLIC gameverse_formats)

foreach(format Pgn Pdn Sgf Pack)
    if(GAMEVERSE_WITH_FUZZERS)
        add_executable(${format}Fuzzer ${format}Fuzzer.cpp)
        target_link_libraries(${format}Fuzzer PRIVATE fuzz_checks)
        target_link_options(${format}Fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_checks PRIVATE ${format}Fuzzer.cpp)
    endif()
endforeach()
