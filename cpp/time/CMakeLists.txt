# It needs no Qt, so the console has it too.
add_library(gameverse_time INTERFACE)
target_include_directories(gameverse_time INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
