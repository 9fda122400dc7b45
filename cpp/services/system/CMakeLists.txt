# What has to be asked of each operating system in its own way.
add_library(gameverse_system STATIC ExitHook.cpp ManySockets.cpp ParentConsole.cpp PrivateFiles.cpp ProcessTree.cpp
    StopSignals.cpp)
target_link_libraries(gameverse_system PUBLIC Qt6::Core)
if(LINUX)
    target_sources(gameverse_system PRIVATE EpollDispatcher.cpp)
endif()
