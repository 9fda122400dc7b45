# The solo games' simulations, a library each. The console has only their catalogue entries.
find_package(box2d 2.4 QUIET)
if(box2d_VERSION VERSION_GREATER_EQUAL 3 OR (NOT box2d_FOUND AND box2d_CONSIDERED_VERSIONS MATCHES "(^|;)[3-9]"))
    message(FATAL_ERROR "Box2D 3 was found, but the arcade games need Box2D 2.4, whose interface it does "
        "not keep. Build Box2D 2.4, and set box2d_DIR to the folder of its box2dConfig.cmake.")
endif()
find_package(box2d 2.4 REQUIRED)

add_library(gameverse_solo STATIC Bearings.cpp LevelText.cpp)
target_link_libraries(gameverse_solo PUBLIC gameverse_core)

foreach(game IN LISTS solo_games)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/../games/${game})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX /Entry.cpp$)
    add_library(gameverse_${game} STATIC ${sources})
    target_link_libraries(gameverse_${game} PUBLIC gameverse_solo box2d::box2d)

    # Levels.inc has the text of each of levels/*.txt, in the order of their names.
    file(GLOB levels CONFIGURE_DEPENDS ${folder}/levels/*.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${levels})
    set(texts "")
    foreach(level IN LISTS levels)
        file(READ ${level} text)
        string(APPEND texts "R\"level(${text})level\",\n")
    endforeach()
    file(CONFIGURE OUTPUT ${game}/Levels.inc CONTENT "@texts@" @ONLY)
    target_include_directories(gameverse_${game} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${game})
endforeach()
