# Nothing here links Qt, so a Qt include fails to build.
add_library(gameverse_core STATIC
    core/BoardCursor.cpp
    core/BoardLines.cpp
    core/BoardView.cpp
    core/Cell.cpp
    core/GameEntry.cpp
    core/Ladder.cpp
    core/MatchFormat.cpp
    core/Message.cpp
    core/MoveForm.cpp
    core/MovePicker.cpp
    core/Opponent.cpp
    core/Outcome.cpp
    core/Position.cpp
    core/Text.cpp
)
target_include_directories(gameverse_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

add_library(gameverse_search STATIC search/LargeArray.cpp search/Retrograde.cpp search/SolvedAnalyser.cpp
    search/Strength.cpp)
find_package(Threads REQUIRED)
target_link_libraries(gameverse_search PUBLIC gameverse_core Threads::Threads)

add_subdirectory(catalogue)

add_library(gameverse_match STATIC
    match/Commentary.cpp
    match/ComputerMove.cpp
    match/ComputersMatch.cpp
    match/DrawOffer.cpp
    match/Duel.cpp
    match/GameClock.cpp
    match/Hint.cpp
    match/HintReason.cpp
    match/Match.cpp
    match/PlayerName.cpp
    match/Replay.cpp
    match/TakeBack.cpp
)
target_link_libraries(gameverse_match PUBLIC gameverse_catalogue)

add_library(gameverse_online STATIC
    online/Matchmaker.cpp
    online/OnlineMatch.cpp
    online/OnlineSetup.cpp
    online/OnlineTournament.cpp
    online/Phrases.cpp
    online/ProtocolError.cpp
    online/RecordLimits.cpp
    online/Takeback.cpp
)
target_link_libraries(gameverse_online PUBLIC gameverse_match gameverse_progress gameverse_tournament)

add_library(gameverse_study STATIC
    study/Arrangement.cpp
    study/Assessment.cpp
    study/Evaluation.cpp
    study/GameTree.cpp
    study/Lead.cpp
    study/Lessons.cpp
    study/Problem.cpp
    study/Puzzle.cpp
    study/PuzzleProgress.cpp
    study/Review.cpp
    study/TreePositions.cpp
)
target_link_libraries(gameverse_study PUBLIC gameverse_match gameverse_progress)
include(study/Puzzles.cmake)

add_subdirectory(formats)

add_library(gameverse_progress STATIC
    progress/Achievements.cpp
    progress/Statistics.cpp
    rating/Glicko2.cpp
    rating/Placement.cpp
    rating/Pool.cpp
    rating/RatingHistory.cpp
)
target_link_libraries(gameverse_progress PUBLIC gameverse_catalogue)

add_library(gameverse_tournament STATIC
    tournament/Knockout.cpp
    tournament/Matching.cpp
    tournament/RoundRobin.cpp
    tournament/SideHistory.cpp
    tournament/Standings.cpp
    tournament/Swiss.cpp
    tournament/Tournament.cpp
)
target_link_libraries(gameverse_tournament PUBLIC gameverse_core)
