add_library(ladder_fitting STATIC
    Journal.cpp
    LadderFile.cpp
    Placement.cpp
    RatingCurve.cpp
    RatingScale.cpp
    Report.cpp
    Schedule.cpp
    Tournament.cpp
)
target_link_libraries(ladder_fitting PUBLIC gameverse_match Threads::Threads)

add_executable(FitLadder main.cpp)
target_link_libraries(FitLadder PRIVATE ladder_fitting CLI11::CLI11)
