# Gives each program that is built its icon and its manifest.
foreach(program GameVerseArena GameVerseArenaGUI GameVerseArenaServer)
    if(TARGET ${program})
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/program.rc)
        target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endif()
endforeach()
if(MINGW)
    # The console then runs wherever it is copied to.
    target_link_options(GameVerseArena PRIVATE -static)
endif()
