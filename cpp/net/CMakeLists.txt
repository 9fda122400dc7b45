add_library(gameverse_net STATIC OnlineDictionary.cpp)
target_include_directories(gameverse_net PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gameverse_net PUBLIC Qt6::Core PRIVATE Qt6::Network)
