add_library(gameverse_formats STATIC
    Charset.cpp
    Csv.cpp
    GameFile.cpp
    MainLine.cpp
    PackHeader.cpp
    Pdn.cpp
    Pgn.cpp
    QuestionPack.cpp
    Reading.cpp
    SgfGames.cpp
    SgfReader.cpp
    SgfValues.cpp
    SgfWriter.cpp
    TaggedGames.cpp
    TaggedTokens.cpp
    TaggedWriter.cpp
    Unicode.cpp
)
target_link_libraries(gameverse_formats PUBLIC gameverse_match)

# Without iconv every game still opens, but names in Shift_JIS and the like are lost.
find_package(Iconv)
if(Iconv_FOUND)
    target_link_libraries(gameverse_formats PRIVATE Iconv::Iconv)
    set_property(SOURCE Charset.cpp PROPERTY COMPILE_DEFINITIONS GAMEVERSE_HAS_ICONV)
endif()
