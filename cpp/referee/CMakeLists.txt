# The lobby and referee that both the server and a hosting window run.
add_library(gameverse_referee STATIC
    Gate.cpp
    Hall.cpp
    Journal.cpp
    Lobby.cpp
    Referee.cpp
    RefereeThread.cpp
)
target_include_directories(gameverse_referee PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gameverse_referee PUBLIC gameverse_net gameverse_storage gameverse_time Qt6::Network PRIVATE Qt6::WebSockets)
target_precompile_headers(gameverse_referee PRIVATE <QtCore/QtCore>)
