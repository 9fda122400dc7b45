#include "core/GameEntry.h"

#include <algorithm>
#include <cstdlib>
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
    for (const std::vector<Variant> *list : {&variants, &unlistedVariants}) {
        if (const auto found = std::ranges::find(*list, variantKey, &Variant::key);
            found != list->end())
            return &*found;
    }
    return nullptr;
}

const PerSide<SideEntry> &GameEntry::sidesIn(std::string_view variantKey) const
{
    const Variant *variant = findVariant(variantKey);
    return variant != nullptr && variant->sides ? *variant->sides : sides;
}

const Ladder *GameEntry::ladderIn(std::string_view variantKey) const
{
    if (ladders.empty())
        return nullptr;
    if (const auto own = std::ranges::find(ladders, variantKey, &Ladder::variant);
        own != ladders.end())
        return &*own;
    const auto size = wholeNumber<int>(variantKey);
    if (!size)
        return &ladders.front();
    return &*std::ranges::min_element(ladders, {}, [&](const Ladder &ladder) {
        return std::abs(wholeNumber<int>(ladder.variant).value_or(0) - *size);
    });
}

const Opponent *GameEntry::findOpponent(std::string_view levelKey,
                                        std::string_view variantKey) const
{
    const Opponent *nearest = nearestOpponent(levelKey, variantKey);
    return nearest != nullptr && keyOf(nearest->grade()) == levelKey ? nearest : nullptr;
}

const Opponent *GameEntry::nearestOpponent(std::string_view levelKey,
                                           std::string_view variantKey) const
{
    const std::optional<Grade> grade = Grade::withKey(levelKey);
    if (!grade)
        return nullptr;
    if (const Ladder *ladder = ladderIn(variantKey))
        return ladder->nearestTo(*grade);
    const auto found = std::ranges::find(opponents, *grade, &Opponent::grade);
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

std::vector<Variant> GameEntry::handicapsIn(std::string_view variantKey) const
{
    std::vector<Variant> fitting = handicaps;
    std::erase_if(fitting, [&](const Variant &handicap) {
        return std::holds_alternative<Refusal>(
            startAt({std::string(variantKey), {}, optionsWith({}, handicap.key)}));
    });
    return fitting;
}

std::string_view GameEntry::usualKomi(std::string_view handicap) const
{
    return handicap.empty() || handicap == handicaps.front().key ? komis.usual
                                                                 : komis.usualWithHandicap;
}

GameOptions GameEntry::optionsWith(std::string_view clock, std::string_view handicap,
                                   std::string_view komi) const
{
    GameOptions options = optionsForPeople;
    if (isBoardGame() && !clocks.empty() && !clock.empty() && clock != clocks.front().key)
        options[option::clock] = clock;
    if (!handicap.empty() && handicap != handicaps.front().key)
        options[option::handicap] = handicap;
    if (!komi.empty() && komi != usualKomi(handicap))
        options[option::komi] = komi;
    return options;
}

std::variant<Position, Refusal> GameEntry::startAt(const GameSetup &setup) const
{
    if (setup.startPosition.empty() && setup.options.empty())
        return start(setup.variant);
    if (setUp == nullptr)
        return Refusal{phrase("Match", "%1 takes no start position and no options.").with(name)};
    for (const auto &[optionKey, value] : setup.options) {
        if (optionKey == option::givenMoves) {
            if (wholeNumber<int>(value).value_or(-1) < 0)
                return Refusal{
                    phrase("Match", "\"%1\" is not a number of moves.").with(excerptOf(value))};
        } else if (std::ranges::count(optionKeys, optionKey) == 0) {
            return Refusal{phrase("Match", "%1 has no option called \"%2\".")
                               .with(name)
                               .with(excerptOf(optionKey))};
        }
    }
    return setUp(setup);
}

std::vector<Variant> boardGameClocks()
{
    std::vector<Variant> clocks{{"none", phrase("Clock", "No clock")}};
    for (const std::string_view key : {"3+2", "5+3", "10+5", "15+10", "30+20"}) {
        const std::size_t plus = key.find('+');
        const int minutes = wholeNumber<int>(key.substr(0, plus)).value();
        const int seconds = wholeNumber<int>(key.substr(plus + 1)).value();
        clocks.push_back(
            {key,
             phrase("Clock", "%1+%2")
                 .with(minutes)
                 .with(seconds)
                 .saidAs(phrase("Clock", "%1, plus %2 a move")
                             .with(pluralPhrase("Clock", "%n minute(s)").counting(minutes))
                             .with(pluralPhrase("Clock", "%n second(s)").counting(seconds)))});
    }
    return clocks;
}

std::vector<Variant> soloPaces()
{
    return {{"normal", phrase("Solo", "Normal"), phrase("Solo", "Full speed.")},
            {"relaxed", phrase("Solo", "Relaxed"),
             phrase("Solo", "Everything moves at 60% of its speed.")}};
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
