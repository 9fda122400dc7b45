add_library(gameverse_net STATIC
    Client.cpp
    Fields.cpp
    Identity.cpp
    Invitation.cpp
    Link.cpp
    LobbyMessages.cpp
    Nearby.cpp
    NearbyAnnouncer.cpp
    NearbyFinder.cpp
    NearbyList.cpp
    OnlineDictionary.cpp
    Protocol.cpp
    RemoteLobby.cpp
    RemoteMatch.cpp
)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY NAMES sodium libsodium REQUIRED)
target_include_directories(gameverse_net SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR})
target_link_libraries(gameverse_net
    PUBLIC gameverse_online gameverse_text Qt6::Network
    PRIVATE Qt6::WebSockets ${SODIUM_LIBRARY}
)
target_precompile_headers(gameverse_net PRIVATE <QtCore/QtCore>)
