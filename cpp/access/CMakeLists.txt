add_library(gameverse_access STATIC
    Announcer.cpp
    BoardSpeech.cpp
    Diction.cpp
    DoubleClickGuard.cpp
    KeyRepeatGuard.cpp
)
target_include_directories(gameverse_access PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gameverse_access PUBLIC gameverse_text Qt6::Gui)
