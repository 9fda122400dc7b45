# Each solo game's folder beside this one defines <key>::newRun(), showcase(), keys() and byEar(),
# and paints it.
add_library(gameverse_field STATIC FieldRenderer.cpp Stamps.cpp)
target_link_libraries(gameverse_field PUBLIC gameverse_solo Qt6::Gui)

add_library(gameverse_solo_games STATIC SoloGames.cpp)
target_include_directories(gameverse_solo_games PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gameverse_solo_games PUBLIC gameverse_field)

foreach(game IN LISTS solo_games)
    file(GLOB sources CONFIGURE_DEPENDS ../${game}/*.cpp)
    add_library(gameverse_${game}_painter STATIC ${sources})
    target_link_libraries(gameverse_${game}_painter PUBLIC gameverse_field gameverse_${game})
    target_link_libraries(gameverse_solo_games PRIVATE gameverse_${game}_painter)
    string(APPEND declarations "namespace ${game} { solo::Run newRun(const solo::Setup &setup); "
        "solo::Run showcase(); std::vector<ControlHelp> keys(std::string_view pace); solo::ByEar byEar(); }\n")
    string(APPEND makers "{\"${game}\", {${game}::newRun, ${game}::showcase, ${game}::keys, ${game}::byEar}}, ")
endforeach()
configure_file(SoloList.h.in SoloList.h @ONLY)
