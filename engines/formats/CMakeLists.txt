add_library(gameverse_formats STATIC
    Charset.cpp
    Csv.cpp
    Encoding.cpp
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

find_package(Iconv REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
target_include_directories(gameverse_formats SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(gameverse_formats PRIVATE Iconv::Iconv ${UCHARDET_LIBRARY})
