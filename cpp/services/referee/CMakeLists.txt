# The lobby and referee that both the server and a hosting window run.
add_library(gameverse_referee STATIC
    ConnectionServer.cpp
    Journal.cpp
    Referee.cpp
    RefereeThread.cpp
    RequestHandler.cpp
    RoomRegistry.cpp
)
target_link_libraries(gameverse_referee PUBLIC gameverse_net gameverse_storage Qt6::Network PRIVATE Qt6::WebSockets)
target_precompile_headers(gameverse_referee PRIVATE <QtCore/QtCore>)
