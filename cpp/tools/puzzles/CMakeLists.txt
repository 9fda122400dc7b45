add_library(puzzle_mining STATIC BoundedSearch.cpp CaptureFinder.cpp Miner.cpp ProofFinder.cpp Slips.cpp TacticFinder.cpp)
target_link_libraries(puzzle_mining PUBLIC gameverse_study)

add_executable(MinePuzzles main.cpp)
target_link_libraries(MinePuzzles PRIVATE puzzle_mining CLI11::CLI11)
