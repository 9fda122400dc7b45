find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

find_package(Threads REQUIRED)

file(GLOB console_sources CONFIGURE_DEPENDS *.cpp)
add_executable(GameVerseArena ${console_sources})
target_compile_definitions(GameVerseArena PRIVATE GAMEVERSE_VERSION="${PROJECT_VERSION}")
target_link_libraries(GameVerseArena PRIVATE gameverse_formats CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
