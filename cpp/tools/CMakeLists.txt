# Programs that write the project's own data. They are not installed.
find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
set(CMAKE_AUTOMOC OFF)

add_library(tool_support STATIC support/WordFile.cpp)
target_link_libraries(tool_support PUBLIC gameverse_catalogue Threads::Threads)

add_subdirectory(chess)
add_subdirectory(go)
add_subdirectory(draughts)
add_subdirectory(ladder)
add_subdirectory(four_in_a_row)
add_subdirectory(puzzles)

add_library(gold_runner_solver STATIC gold_runner/Solver.cpp)
target_link_libraries(gold_runner_solver PUBLIC gameverse_gold_runner)
add_executable(SolveGoldRunner SolveGoldRunner.cpp)
target_link_libraries(SolveGoldRunner PRIVATE gold_runner_solver)
