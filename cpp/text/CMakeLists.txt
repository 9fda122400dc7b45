add_library(gameverse_text STATIC CommandLine.cpp Formats.cpp KeyNames.cpp ScriptTranslator.cpp Translation.cpp)
target_include_directories(gameverse_text PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gameverse_text PUBLIC gameverse_core Qt6::Core)
