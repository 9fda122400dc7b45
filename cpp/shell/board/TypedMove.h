// A move as a player types it in the window, where pieces have their own language's letters.
#pragma once

#include "core/GameEntry.h"
#include "services/text/Translation.h"

namespace gameverse {

/// Text for the position to play. A game without piece letters has not checked it.
inline std::variant<QString, Refusal> readTypedMove(const GameEntry &game, const Position &position,
                                                    const QString &text)
{
    if (game.readTyped == nullptr)
        return text;
    const auto reading =
        game.readTyped(position, text.toStdString(), translated(game.pieceLetters).toStdString());
    if (const auto *notation = std::get_if<std::string>(&reading))
        return toQString(*notation);
    return std::get<Refusal>(reading);
}

} // namespace gameverse
