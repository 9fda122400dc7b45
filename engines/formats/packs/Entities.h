// HTML's character references, such as &amp; and &#039;, which Open Trivia DB leaves in its text.
#pragma once

#include <string>
#include <string_view>

namespace gameverse::formats {

/// It knows the names of HTML 4 but for rare mathematical signs. Any other stays as it is.
std::string withEntitiesDecoded(std::string_view text);

} // namespace gameverse::formats
