add_library(chess_training STATIC GameLog.cpp Samples.cpp SelfPlay.cpp Trainer.cpp)
target_link_libraries(chess_training PUBLIC tool_support)

# Sums of floats become vector code only if their order may change.
set_source_files_properties(Trainer.cpp PROPERTIES COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU,Clang>:-O3;-ffast-math>")

add_executable(TrainChess main.cpp)
target_link_libraries(TrainChess PRIVATE chess_training CLI11::CLI11)
