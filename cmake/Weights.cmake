# Compiles a file of little-endian 16-bit numbers into a target, as the array `name` of
# std::uint16_t and the count `nameCount`. Being constant data, it costs start-up nothing.
function(embed_weights target namespace name file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)(..)" "0x\\2\\1,\n" numbers "${bytes}")
    string(MAKE_C_IDENTIFIER ${namespace}_${name} stem)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${stem}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <cstddef>
#include <cstdint>

namespace @namespace@ {
alignas(64) extern const std::uint16_t @name@[] = {
@numbers@};
extern const std::size_t @name@Count = sizeof(@name@) / sizeof(std::uint16_t);
}
]])
    target_sources(${target} PRIVATE ${source})
endfunction()
