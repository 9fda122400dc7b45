#include "fuzz/CheckReading.h"

#include "formats/Markup.h"
#include "fuzz/RoundTrip.h"
#include "study/TreePositions.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace gameverse::testing {
namespace {

void require(bool holds, const std::string &complaint)
{
    if (holds)
        return;
    std::cerr << complaint << '\n';
    std::abort();
}

void checkText(const std::string &text)
{
    const auto isControl = [](char byte) { return (byte >= 0 && byte < ' ') || byte == 0x7F; };
    require(encodedAs(text, "UTF-8") && std::ranges::none_of(text, isControl) && text.size() < 4096,
            "unfit to show: " + text);
}

/// The replay can show each node.
void checkEveryLine(const FiledGame &game)
{
    const GameTree &tree = game.tree;
    std::vector<Position> positions{rootPosition(game.record, tree)};
    for (GameTree::Id id = 1; id < tree.size(); ++id)
        positions.push_back(positionAfter(game.record, positions[tree.parentOf(id)], tree[id]));
    for (GameTree::Id id = 0; id < tree.size(); ++id) {
        if (tree[id].notes.marks.empty())
            continue;
        for (const BoardMark &mark : boardMarksOf(tree[id].notes.marks, positions[id].view()))
            checkText(mark.label);
    }
}

void checkGame(const FiledGame &game)
{
    for (const std::string &text : {game.players.first, game.players.second, game.event, game.date,
                                    game.record.startPosition})
        checkText(text);
    for (const Message &notice : game.notices)
        checkText(notice.text());
    checkEveryLine(game);
    const std::string loss = lossInRoundTrip(game);
    require(loss.empty(), loss);
}

} // namespace

void checkReading(std::span<const std::uint8_t> bytes, std::string_view fileName)
{
    const auto reading =
        GameFile::open({reinterpret_cast<const char *>(bytes.data()), bytes.size()}, fileName);
    if (const auto *refusal = std::get_if<Refusal>(&reading)) {
        checkText(refusal->reason.text());
        return;
    }
    const auto &file = std::get<GameFile>(reading);
    checkText(file.sample());
    GameFile::Place place;
    while (const auto game = file.next(place)) {
        if (const auto *bad = std::get_if<BadGame>(&*game)) {
            require(bad->line > 0 && !bad->cause.isEmpty(),
                    "a bad game lacks its line or its cause");
            checkText(bad->cause.text());
        } else {
            checkGame(std::get<FiledGame>(*game));
        }
    }
}

} // namespace gameverse::testing
