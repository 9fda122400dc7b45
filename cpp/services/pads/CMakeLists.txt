find_package(SDL2 2.24 REQUIRED)

add_library(gameverse_pads STATIC Gamepads.cpp)
# SDL would otherwise rename main() on Windows.
target_compile_definitions(gameverse_pads PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(gameverse_pads PUBLIC Qt6::Core PRIVATE SDL2::SDL2)
