# The language level, warnings and output folders that every target shares.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    # Designated initialisers leave out the members that keep their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers)
    # Fused multiply-adds round differently, and a seed must give one game on every processor.
    add_compile_options(-ffp-contract=off)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # The searches recurse as deeply as a thread's stack on Linux allows.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

# Before version 20, libc++ keeps stop tokens among its experiments.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    include(CheckCXXSourceCompiles)
    check_cxx_source_compiles("#include <stop_token>\nint main() { std::stop_source source; }" HAS_STOP_TOKEN)
    if(NOT HAS_STOP_TOKEN)
        add_compile_options(-fexperimental-library)
        add_link_options(-fexperimental-library)
    endif()
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let precompiled headers be cached, and let checkouts share one cache.
    # Outside depend mode, ccache knows a new precompiled header only by the old one that it replaces.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_DEPEND=1 CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()
