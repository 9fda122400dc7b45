file(GLOB format_sources CONFIGURE_DEPENDS *.cpp packs/*.cpp pdn/*.cpp pgn/*.cpp sgf/*.cpp tagged/*.cpp)
add_library(gameverse_formats STATIC ${format_sources})
target_link_libraries(gameverse_formats PUBLIC gameverse_study)

find_package(Iconv REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
target_include_directories(gameverse_formats SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(gameverse_formats PRIVATE Iconv::Iconv ${UCHARDET_LIBRARY})
