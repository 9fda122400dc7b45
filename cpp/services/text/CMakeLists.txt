add_library(gameverse_text STATIC CommandLine.cpp Formats.cpp KeyNames.cpp ScriptTranslator.cpp Translation.cpp)
target_link_libraries(gameverse_text PUBLIC gameverse_core Qt6::Core)
