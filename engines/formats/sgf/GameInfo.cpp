#include "formats/sgf/GameInfo.h"

#include "formats/Unicode.h"
#include "formats/sgf/Results.h"
#include "formats/sgf/Values.h"
#include "games/go/Setup.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

/// These are about the root's position, and all its others are about the game.
bool staysWithNode(const SgfProperty &item)
{
    return isOneOf(item.property.name,
                   {"C", "N", "AB", "AW", "AE", "PL", "LB", "TR", "SQ", "CR", "MA", "AR", "LN",
                    "SL", "DD", "TB", "TW"});
}

/// Some programs give them after the root. Past a fork, names and results are a branch's own.
void gatherInRoot(SgfGame &game)
{
    SgfNode &root = game.nodes.front();
    bool isPastFork = false;
    for (const std::size_t index : game.mainLine()) {
        const auto movesToRoot = [&](const SgfProperty &item) {
            const std::string &name = item.property.name;
            const bool moves =
                (isOneOf(name, {"GM", "SZ", "HA", "KM"})
                 || (!isPastFork && isOneOf(name, {"RE", "PB", "PW", "EV", "GN", "DT"})))
                && root.find(name) == nullptr;
            if (moves)
                root.properties.push_back(item);
            return moves;
        };
        if (index != 0)
            std::erase_if(game.nodes[index].properties, movesToRoot);
        isPastFork = isPastFork || game.nodes[index].children.size() > 1;
    }
}

/// The first on the main line.
std::string factOf(const SgfGame &game, std::string_view name)
{
    for (const std::size_t index : game.mainLine()) {
        if (game.nodes[index].find(name) != nullptr)
            return shortLine(game.nodes[index].valueOf(name));
    }
    return {};
}

Fault faultIn(const SgfNode &root, std::string_view name, const Message &cause)
{
    const SgfProperty &item = *root.find(name);
    return {item.offset, cause.with(excerptOfText(item.property.values.front()))};
}

std::string sizeOf(const SgfNode &root)
{
    if (const std::string_view kind = root.valueOf("GM"); !kind.empty() && kind != "1")
        throw faultIn(root, "GM", phrase("Files", "GM[%1] is another game than Go."));
    const std::string size(root.valueOf("SZ").empty() ? "19" : root.valueOf("SZ"));
    const std::string columns = size.substr(0, size.find(':'));
    const int number = wholeNumber<int>(columns).value_or(0);
    if (number < go::smallestSize || number > go::largestSize
        || (size != columns && size != columns + ':' + columns))
        throw faultIn(
            root, "SZ",
            phrase("Files",
                   "The board size %1 is not supported. Boards are square, from 5 to 19."));
    return std::to_string(number);
}

/// In hundredths. Some servers write 6.5 as 650, and the Chinese count in stones of two points.
int meantKomi(int komi, const Properties &tags)
{
    const bool hasHandicap = wholeNumber<int>(valueIn(tags, "HA")) > 1;
    const bool isTimes100 = komi % 25'00 == 0
        && (isFromFox(tags) || (hasHandicap && komi == 50'00)
            || (std::abs(komi) > 200'00 && komi % 100'00 != 0));
    const int number = isTimes100 ? komi / 100 : komi;
    const bool isStones =
        std::abs(number) % 50 == 25 && (isTimes100 || (number >= 2'75 && number <= 3'75));
    return isStones ? 2 * number : number;
}

void readKomi(FiledGame &game, const SgfNode &root)
{
    const std::string_view text = valueIn(game.tags, "KM");
    const std::optional<int> written = text.empty() ? 0 : hundredthsIn(text);
    if (!written)
        throw faultIn(root, "KM", phrase("Files", "The komi \"%1\" is not a number."));
    const std::string komi = decimalOf(meantKomi(*written, game.tags));
    if (!go::readKomi(komi))
        throw faultIn(root, "KM", phrase("Files", "The komi %1 is too large."));
    game.record.options[option::komi] = komi;
    if (!text.empty())
        setValue(game.tags, "KM", komi);
}

void readResult(FiledGame &game, const std::string &text)
{
    const std::optional<SgfResult> result = sgfResultIn(text);
    if (!result) {
        game.notices.push_back(unknownResult(text));
        return;
    }
    game.result = result->result;
    if (result->text != text && !valueIn(game.tags, "RE").empty()) {
        setValue(game.tags, "RE", result->text);
        setValue(game.tags, "XR", text);
    }
}

} // namespace

FiledGame takeGameInfo(SgfGame &game)
{
    gatherInRoot(game);
    SgfNode &root = game.nodes.front();
    const std::string size = sizeOf(root);
    FiledGame filed{.tags = {{"FF", {"4"}}, {"GM", {"1"}}, {"CA", {"UTF-8"}}, {"SZ", {size}}},
                    .record = {.gameKey = "go", .variant = size}};
    for (const SgfProperty &item : root.properties) {
        if (!staysWithNode(item) && !isOneOf(item.property.name, {"FF", "GM", "CA", "SZ"}))
            filed.tags.push_back(item.property);
    }
    readKomi(filed, root);
    readResult(filed, factOf(game, "RE"));
    filed.players = {factOf(game, "PB"), factOf(game, "PW")};
    filed.event = factOf(game, factOf(game, "EV").empty() ? "GN" : "EV");
    filed.date = factOf(game, "DT");
    std::erase_if(root.properties, std::not_fn(staysWithNode));
    return filed;
}

bool isFromFox(const Properties &tags)
{
    const auto program = std::ranges::find(tags, "AP", &Property::name);
    return program != tags.end()
        && std::ranges::any_of(program->values, [](const std::string &name) {
               return lowerCased(name).starts_with("foxwq");
           });
}

} // namespace gameverse::formats
