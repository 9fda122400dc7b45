# The scripted listeners. Their compiler is shown the controls, the cues and their own headers, and
# nothing else, so none can look at a game.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.h)
set(shown ${CMAKE_CURRENT_BINARY_DIR}/shown)
foreach(header IN LISTS headers)
    configure_file(${header} ${shown}/listeners/${header} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/engines/realtime/Input.h ${shown}/realtime/Input.h COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/cpp/services/audio/Cue.h ${shown}/services/audio/Cue.h COPYONLY)

add_library(listeners STATIC ${sources})
set_target_properties(listeners PROPERTIES INCLUDE_DIRECTORIES ${shown} AUTOMOC OFF)
