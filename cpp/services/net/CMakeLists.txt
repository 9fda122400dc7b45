add_library(gameverse_net STATIC
    Client.cpp
    Fields.cpp
    Invitation.cpp
    Link.cpp
    OnlineDictionary.cpp
    Protocol.cpp
    RemoteMatch.cpp
)
target_link_libraries(gameverse_net PUBLIC gameverse_online gameverse_text PRIVATE Qt6::Network Qt6::WebSockets)
target_precompile_headers(gameverse_net PRIVATE <QtCore/QtCore>)
