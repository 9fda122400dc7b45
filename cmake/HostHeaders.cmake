# A cross build takes the libraries that are only headers from this computer. They are copied, so that
# the rest of /usr/include stays off the compiler's path.
set(staged ${PROJECT_BINARY_DIR}/host-headers)
file(COPY /usr/include/CLI /usr/include/nlohmann DESTINATION ${staged}/include)
file(COPY /usr/share/cmake/CLI11 /usr/share/cmake/nlohmann_json DESTINATION ${staged}/share/cmake)
list(APPEND CMAKE_FIND_ROOT_PATH ${staged})
list(APPEND CMAKE_PREFIX_PATH ${staged})
