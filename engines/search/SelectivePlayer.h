// The opponents, the adviser and the analyser that a game makes of its selective search.
#pragma once

#include "core/Analyser.h"
#include "search/SearchOrder.h"
#include "search/SearchScore.h"

#include <utility>

namespace gameverse {

struct LevelPlan {
    Level level;
    Message description;
    Skill skill;
};

template <BoardGame Game>
struct SelectivePlayer {
    using Move = typename Game::Move;

    /// Searches afresh from a position in which a player is to move.
    SearchResult<Move> (*search)(const Game &, const SearchOrder &, const SearchContext &,
                                 const SearchListener<Move> &);
    Strength (*strengthIn)(const Game &, Skill);
    int clearLead; ///< See scores::chancesOf().
    std::uint64_t advisersPositions;

    SkilledChooser chooser() const
    {
        return [*this](const Position &position, Skill skill, const SearchContext &thinking) {
            const Game &game = position.as<Game>();
            if (const auto moves = game.legalMoves(); moves.size() == 1)
                return notationOf(game, *moves.begin());
            return notationOf(game, search(game, {strengthIn(game, skill)}, thinking, {}).move());
        };
    }

    Adviser adviser() const
    {
        return adviserFor<Game>([*this](const Game &game, SearchContext &thinking) {
            // An only move needs no choosing, but its chances still need some search.
            if (game.legalMoves().size() == 1)
                thinking.haste *= 16;
            const auto found = search(game, {{.positions = advisersPositions}}, thinking, {});
            return Analysis<Move>{found.move(), forecastOf(game, found.score()),
                                  scores::chancesOf(found.score(), clearLead)};
        });
    }

    Analyser analyser() const
    {
        return [*this](const Position &position, const AnalysisRequest &request,
                       const AnalysisListener &listener) {
            const Game &game = position.as<Game>();
            std::optional<std::uint64_t> reported;
            const auto report = [&](const SearchResult<Move> &found) {
                if (std::exchange(reported, found.positions) != found.positions)
                    listener(reportOf(game, found));
                return !request.stop.stop_requested();
            };
            report(search(game, {.lines = request.lines, .threads = request.threads},
                          {Random(0), request.stop}, report));
        };
    }

    /// An opponent for each plan. Hard also advises.
    std::vector<Opponent> opponents(const std::vector<LevelPlan> &plans) const
    {
        std::vector<Opponent> made;
        made.reserve(plans.size());
        for (const LevelPlan &plan : plans) {
            made.push_back({.level = plan.level,
                            .description = plan.description,
                            .advise = plan.level == Level::Hard ? adviser() : nullptr,
                            .skill = plan.skill});
        }
        return made;
    }

private:
    /// Beyond this, a score only ranks the ways to win.
    static constexpr int largestLead = 2'000;

    /// A win's length is that of the line found.
    static std::optional<Forecast> forecastOf(const Game &game, int score)
    {
        if (!scores::isDecided(score))
            return std::nullopt;
        const Side mover = *moverOf(game.turn());
        return Forecast::decidedIn(scores::pliesToEnd(score), mover,
                                   score > 0 ? mover : opposite(mover));
    }

    AnalysisReport reportOf(const Game &game, const SearchResult<Move> &found) const
    {
        AnalysisReport report{found.depth, found.positions};
        for (const auto &[moves, score] : found.lines) {
            AnalysedLine line{{}, forecastOf(game, score), scores::chancesOf(score, clearLead)};
            if (std::abs(score) < largestLead)
                line.lead = score;
            Game played = game;
            for (auto move = moves.begin(); move != moves.end() && played.turn() != Turn::None;
                 ++move) {
                line.moves.push_back(notationOf(played, *move));
                played.play(*move);
            }
            report.lines.push_back(std::move(line));
        }
        return report;
    }
};

} // namespace gameverse
