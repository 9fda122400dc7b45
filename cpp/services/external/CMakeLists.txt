add_library(gameverse_external STATIC
    ApprovedEngines.cpp
    EngineCommand.cpp
    EngineProcess.cpp
    EngineSettings.cpp
    EngineStrength.cpp
    ExternalEngine.cpp
    GtpDialect.cpp
    OutputTail.cpp
    UciAnalyser.cpp
    UciDialect.cpp
    UciOption.cpp
)
target_link_libraries(gameverse_external PUBLIC gameverse_match gameverse_system gameverse_text)
