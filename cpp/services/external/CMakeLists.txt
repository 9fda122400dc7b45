add_library(gameverse_external STATIC
    ApprovedEngines.cpp
    EngineCommand.cpp
    EngineScript.cpp
    ExternalEngine.cpp
)
target_link_libraries(gameverse_external PUBLIC gameverse_match gameverse_system gameverse_text)
