#include "console/ReviewCommand.h"

#include "study/Assessment.h"
#include "study/Review.h"

#include <map>
#include <ostream>

namespace gameverse::console {
namespace {

void print(const Match &match, std::ostream &output)
{
    const std::vector<Frame> frames = framesOf(match);
    std::map<std::size_t, MoveAssessment> found;
    std::size_t next = 1;
    const auto printThoseInTurn = [&] {
        for (; next < frames.size() && (found.contains(next) || !isReviewed(frames[next]));
             ++next) {
            const MoveAssessment &move = found[next];
            output << next << '\t' << frames[next].steps.front().notation << '\t'
                   << keyOf(move.grade) << '\t' << (move.better.empty() ? "-" : move.better.front())
                   << '\n';
        }
        output.flush();
    };
    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
    review(match.game(), match.record(), frames, stop.get_token(),
           [&](std::size_t frame, const MoveEvidence &evidence) {
               found[frame] = assess(match.game(), frames[frame - 1].position,
                                     frames[frame].steps.front().notation, evidence);
               printThoseInTurn();
               if (!output)
                   stop.request_stop();
           });
}

} // namespace

bool printReview(const GameSource &source, std::ostream &output, std::ostream &errors)
{
    GameFile::Place start;
    return visitGame(openGames(source, errors).next(start).value(), source, errors,
                     [&output](const FiledGame &game) {
                         print(std::get<Match>(Match::fromRecord(game.record)), output);
                     });
}

} // namespace gameverse::console
