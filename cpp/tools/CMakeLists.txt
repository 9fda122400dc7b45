# Programs that write the project's own data. They are not installed.
find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

add_executable(MakeOpeningBook MakeOpeningBook.cpp)
set_target_properties(MakeOpeningBook PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
target_link_libraries(MakeOpeningBook PRIVATE gameverse_catalogue CLI11::CLI11 Threads::Threads)
