add_library(gameverse_access STATIC
    AccessibleNames.cpp
    Announcer.cpp
    BoardSpeech.cpp
    FocusNarrator.cpp
    KeyboardLayout.cpp
    LineSpeech.cpp
    ScreenReaderNotices.cpp
    SignNames.cpp
    SpeechStyle.cpp
    Synthesizer.cpp
    TextEdit.cpp
    ThreatSpeech.cpp
    WaitNotice.cpp
)
target_link_libraries(gameverse_access PUBLIC gameverse_text Qt6::Gui)

if(TARGET Qt6::TextToSpeech)
    target_link_libraries(gameverse_access PRIVATE Qt6::TextToSpeech)
else()
    message(NOTICE "This Qt has no TextToSpeech module: the window will have no built-in speech.")
endif()

if(LINUX)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(keymaps REQUIRED xkbcommon xkbcommon-x11 wayland-client)
    target_include_directories(gameverse_access SYSTEM PRIVATE ${keymaps_INCLUDE_DIRS})
    # By name, so that a Qt that brings its own copies and this code use the same ones.
    target_link_libraries(gameverse_access PRIVATE ${keymaps_LIBRARIES})
endif()
