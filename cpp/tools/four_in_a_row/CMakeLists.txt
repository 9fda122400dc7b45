add_library(four_in_a_row_tools STATIC BookCheck.cpp BookMaker.cpp Journal.cpp Openings.cpp Tuner.cpp)
target_link_libraries(four_in_a_row_tools PUBLIC gameverse_catalogue tool_support)

foreach(tool MakeOpeningBook TuneFourInARow)
    add_executable(${tool} ${tool}.cpp)
    target_link_libraries(${tool} PRIVATE four_in_a_row_tools CLI11::CLI11)
endforeach()
