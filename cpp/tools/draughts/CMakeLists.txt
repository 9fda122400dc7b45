add_library(draughts_training STATIC
    Descent.cpp
    EndgamePacker.cpp
    EndgameSolver.cpp
    Factors.cpp
    GameLog.cpp
    Generations.cpp
    Samples.cpp
    SelfPlay.cpp
    Trainer.cpp
)
target_link_libraries(draughts_training PUBLIC tool_support)
# Only so does GCC unroll the evaluation, and turn the descent into vector code.
target_compile_options(draughts_training PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<NOT:$<CONFIG:Debug>>>:-O3 -fno-math-errno>)

add_executable(TrainDraughts main.cpp)
target_link_libraries(TrainDraughts PRIVATE draughts_training CLI11::CLI11)
