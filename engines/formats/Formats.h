// The reader and the writer of each format. A reader's text is never UTF-16.
#pragma once

#include "formats/Reading.h"

namespace gameverse::formats {

FileReading readPgn(std::string_view text, const std::stop_token &stop);
FileReading readPdn(std::string_view text, const std::stop_token &stop);
FileReading readSgf(std::string_view text, const std::stop_token &stop);

bool looksLikePdn(std::string_view text);
bool looksLikeSgf(std::string_view text);

std::string writtenAsPgn(const FiledGame &game);
std::string writtenAsPdn(const FiledGame &game);
std::string writtenAsSgf(const FiledGame &game);

} // namespace gameverse::formats
