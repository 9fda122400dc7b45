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
    Transcoding.cpp
    Unicode.cpp
)
target_link_libraries(gameverse_formats PUBLIC gameverse_match)

if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(gameverse_formats PRIVATE Iconv::Iconv)
endif()
