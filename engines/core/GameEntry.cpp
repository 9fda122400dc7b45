#include "core/GameEntry.h"

#include <algorithm>
#include <stdexcept>

namespace gameverse {

PerSide<SideEntry> sidesNamedAfter(const PerSide<Piece> &pieces)
{
    const auto side = [](const Piece &piece) {
        const std::string symbol{piece.symbol};
        return SideEntry{symbol, Message::verbatim(symbol), piece};
    };
    return {side(pieces.first), side(pieces.second)};
}

const Variant *GameEntry::findVariant(std::string_view variantKey) const
{
    const auto found = std::ranges::find(variants, variantKey, &Variant::key);
    return found == variants.end() ? nullptr : &*found;
}

const Opponent *GameEntry::findOpponent(std::string_view levelKey) const
{
    const auto found = std::ranges::find(
        opponents, levelKey, [](const Opponent &opponent) { return keyOf(opponent.level); });
    return found == opponents.end() ? nullptr : &*found;
}

const Adviser &GameEntry::adviser() const
{
    return findOpponent(keyOf(Level::Hard))->advise;
}

BoardView GameEntry::showcaseView() const
{
    Position position = start(defaultVariant());
    for (const std::string &step : position.splitSteps(showcase)) {
        if (const auto refusal = position.play(step))
            throw std::logic_error(std::string(key) + "'s showcase: " + refusal->reason.text());
    }
    return position.view();
}

Message boardOfSize(int columns, int rows)
{
    return phrase("Catalogue", "%1×%2").with(columns).with(rows);
}

Message bestPlayDraws()
{
    return phrase("Catalogue", "With best play the game is a draw.");
}

Message bestPlayWinsForFirst()
{
    return phrase("Catalogue", "With best play the first player wins.");
}

} // namespace gameverse
