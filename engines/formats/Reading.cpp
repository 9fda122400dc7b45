#include "formats/Reading.h"

#include "formats/Unicode.h"

namespace gameverse::formats {

Message tooManyMoves()
{
    return pluralPhrase("Files", "The game has more than %n move(s).").counting(mostMovesInGame);
}

Message notAMove(std::string_view text)
{
    return phrase("Files", "\"%1\" is not a move.").with(excerptOfBytes(text));
}

Refusal nestedTooDeeply(int limit)
{
    return {phrase("Files", "The file's variations are nested more than %1 deep.").with(limit)};
}

std::string excerptOfBytes(std::string_view bytes)
{
    return excerptOf(plainText(bytes));
}

bool Gatherer::add(std::size_t offset, GameReading reading)
{
    const bool hasRoom = ++m_count <= mostGamesInFile;
    if (!hasRoom)
        reading = Fault{offset,
                        pluralPhrase("Files", "Only the first %n game(s) of a file are read.")
                            .counting(mostGamesInFile)};
    if (auto *fault = std::get_if<Fault>(&reading)) {
        m_file.badGames.push_back({m_count, lineAt(fault->offset), std::move(fault->cause)});
    } else {
        FiledGame &game = m_file.games.emplace_back(std::get<FiledGame>(std::move(reading)));
        game.number = m_count;
        game.line = lineAt(offset);
    }
    return hasRoom;
}

GameFile Gatherer::finish(bool hasAnnotations) &&
{
    m_file.hasAnnotations = hasAnnotations;
    return std::move(m_file);
}

// Games come in order, so the count goes on from the last one.
int Gatherer::lineAt(std::size_t offset)
{
    for (; m_offset < offset; ++m_offset) {
        if (isLineEnd(m_text[m_offset]) && !m_text.substr(m_offset).starts_with("\r\n"))
            ++m_line;
    }
    return m_line;
}

} // namespace gameverse::formats
