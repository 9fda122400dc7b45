# Real-time games for one player. Each also has a simulation there, and a painter in
# cpp/features/arcade.
set(solo_games brick_breaker pinball marble_maze gold_runner CACHE INTERNAL "")

# The games, in library order, shelf by shelf. Each is a folder of engines/games that defines <key>::entry().
set(games
    chess
    draughts
    go
    four_in_a_row
    classic_tic_tac_toe
    ultimate_xo
    numerical_tic_tac_toe
    sus
    five_by_five_tic_tac_toe
    misere_tic_tac_toe
    four_by_four_tic_tac_toe
    word_tic_tac_toe
    pyramid_tic_tac_toe
    diamond
    infinity_xo
    memory_xo
    obstacle_tic_tac_toe
    subwords
    trivia
    ping_pong
    ${solo_games}
)

add_library(gameverse_catalogue STATIC Catalogue.cpp Ladders.cpp)
foreach(game IN LISTS games)
    file(GLOB sources CONFIGURE_DEPENDS ../games/${game}/*.cpp)
    if(game IN_LIST solo_games)
        set(sources ../games/${game}/Entry.cpp)
    endif()
    target_sources(gameverse_catalogue PRIVATE ${sources})
    include(../games/${game}/Data.cmake OPTIONAL)
    string(APPEND declarations "namespace ${game} { GameEntry entry(); }\n")
    string(APPEND entries "${game}::entry(), ")
endforeach()
configure_file(GameList.h.in GameList.h @ONLY)
target_include_directories(gameverse_catalogue PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gameverse_catalogue PUBLIC gameverse_search)

# Position-independent code otherwise keeps GCC from inlining a file's own functions.
target_compile_options(gameverse_catalogue PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Only at this level does GCC unroll the loops over lines, and turn the solver's into vector code.
target_compile_options(gameverse_catalogue PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<NOT:$<CONFIG:Debug>>>:-O3>)
