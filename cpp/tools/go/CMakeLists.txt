add_library(go_training STATIC Bout.cpp Fit.cpp Generations.cpp Journal.cpp Record.cpp SelfPlay.cpp WeightsFile.cpp)
target_link_libraries(go_training PUBLIC tool_support)
# The fit is loops over rows of weights, which GCC turns into vector code only at this level.
set_source_files_properties(Fit.cpp PROPERTIES COMPILE_OPTIONS
    $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<NOT:$<CONFIG:Debug>>>:-O3>)

add_executable(TrainGo TrainGo.cpp)
target_link_libraries(TrainGo PRIVATE go_training CLI11::CLI11)
