add_library(gameverse_audio STATIC
    Cue.cpp
    Mixer.cpp
    Speaker.cpp
    Synthesis.cpp
)
target_link_libraries(gameverse_audio PUBLIC Qt6::Core PRIVATE Qt6::Multimedia)
