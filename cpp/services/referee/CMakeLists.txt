# The lobby and referee that both the server and a hosting window run.
add_library(gameverse_referee STATIC
    ConnectionServer.cpp
    Feeds.cpp
    Journal.cpp
    MatchRequests.cpp
    PlayerRequests.cpp
    RatingRegistry.cpp
    Referee.cpp
    RefereeThread.cpp
    Request.cpp
    RequestHandler.cpp
    RoomRegistry.cpp
    SeatRequests.cpp
    SeekRegistry.cpp
    TournamentDirector.cpp
    TournamentEvent.cpp
    TournamentRequests.cpp
    Visitors.cpp
)
target_link_libraries(gameverse_referee PUBLIC gameverse_net gameverse_storage Qt6::Network PRIVATE Qt6::WebSockets)
target_precompile_headers(gameverse_referee PRIVATE <QtCore/QtCore>)
