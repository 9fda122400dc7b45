add_library(gameverse_external STATIC
    ApprovedEngines.cpp
    EngineCommand.cpp
    EngineScript.cpp
    ExternalEngine.cpp
)
target_include_directories(gameverse_external PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gameverse_external PUBLIC gameverse_match gameverse_system gameverse_text)
