#include "games/draughts/Move.h"

#include "games/draughts/Generator.h"

#include <algorithm>
#include <set>

namespace gameverse::draughts {
namespace {

struct RouteCollector {
    static constexpr bool wantsEveryRoute = true;

    template <Direction Towards>
    void addSteps(Bits ends)
    {
        addSlides<Towards>(ends, shifted(ends, reverseOf(Towards)));
    }

    template <Direction Towards>
    void addSlides(Bits ends, Bits pieces)
    {
        for (; ends != 0; ends &= ends - 1) {
            stops[1] = lowestOf(ends);
            stops[0] = nearestOf<reverseOf(Towards)>(pieces, stops[1]);
            add(Footprint{stops[0] | stops[1]}, 0);
        }
    }

    void land(int count, Bits square) { stops.at(static_cast<std::size_t>(count)) = square; }

    void addCapture(Footprint footprint, int count)
    {
        if (keepsOnlyLongest && !routes.empty()) {
            if (count < routes.back().taken)
                return;
            if (count > routes.back().taken)
                routes.clear();
        }
        add(footprint, count);
    }

    void add(Footprint footprint, int taken);

    bool keepsOnlyLongest = false;
    std::array<Bits, Move::longestRoute> stops{};
    std::vector<Move> routes;
};

void RouteCollector::add(Footprint footprint, int taken)
{
    Move &move = routes.emplace_back(Move{.footprint = footprint, .taken = taken});
    std::for_each_n(stops.begin(), std::max(taken, 1) + 1,
                    [&](Bits stop) { move.route.add(cellOf(stop)); });
}

std::vector<Move> routesOf(const Rules &rules, const Board &board, bool onlyLongest)
{
    RouteCollector collector{.keepsOnlyLongest = onlyLongest};
    compiledFor(rules, [&]<const Rules & Law>() {
        withGenerator<Law>(board, [&](const auto &generator) { generator.addMoves(collector); });
    });
    return std::move(collector.routes);
}

} // namespace

Picks picksOf(const Move &move)
{
    return {.cells = {move.route.begin(), move.route.end()}};
}

const MoveForm &formOf(const Move & /*move*/)
{
    static constexpr MoveForm form{
        .howToWrite =
            [] {
                return phrase("Draughts",
                              "Type square numbers, such as 11-15, or 22x15x8 for a capture.");
            },
        .prompt =
            [](const Picks &soFar) {
                if (soFar.cells.empty())
                    return phrase("Draughts", "Pick one of your pieces.");
                return soFar.cells.size() == 1
                    ? phrase("Draughts", "Choose where it goes.")
                    : phrase("Draughts", "The capture goes on. Choose where it lands next.");
            },
        .refusal = [](const Picks &) { return phrase("Draughts", "That move is not legal."); },
    };
    return form;
}

std::vector<Move> legalRoutes(const Rules &rules, const Board &board)
{
    std::vector<Move> routes = routesOf(rules, board, rules.mostMustBeTaken);
    const auto numberOf = [&](Cell cell) { return rules.numberOf(cell); };
    std::ranges::sort(routes, [&](const Move &one, const Move &another) {
        return std::ranges::lexicographical_compare(one.route, another.route, {}, numberOf,
                                                    numberOf);
    });
    return routes;
}

std::vector<Move> distinctMoves(const Rules &rules, std::vector<Move> routes)
{
    if (!rules.mostMustBeTaken || routes.empty() || routes.front().taken < 2)
        return routes;
    std::set<Footprint> seen;
    std::vector<Move> moves;
    for (const Move &move : routes) {
        if (seen.insert(move.footprint).second)
            moves.push_back(move);
    }
    return moves;
}

std::vector<Move> capturesOfAnyLength(const Rules &rules, const Board &board)
{
    std::vector<Move> routes = routesOf(rules, board, false);
    std::erase_if(routes, [](const Move &move) { return move.taken == 0; });
    return routes;
}

} // namespace gameverse::draughts
