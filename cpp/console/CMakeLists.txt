find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

add_executable(GameVerseArena
    Collection.cpp
    Commands.cpp
    ConsoleMatch.cpp
    ConsoleSubwords.cpp
    main.cpp
    PositionRequest.cpp
    Scoreboard.cpp
    Terminal.cpp
    TextBoard.cpp
)
target_compile_definitions(GameVerseArena PRIVATE GAMEVERSE_VERSION="${PROJECT_VERSION}")
target_link_libraries(GameVerseArena PRIVATE gameverse_match CLI11::CLI11 nlohmann_json::nlohmann_json)
