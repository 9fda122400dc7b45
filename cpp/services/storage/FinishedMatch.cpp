#include "services/storage/FinishedMatch.h"

namespace gameverse {

qsizetype FinishedMatch::rivalOf(qsizetype seat) const
{
    const auto merit = [&](qsizetype other) {
        return std::pair(participants[other].verdict != Verdict::Loss, participants[other].score);
    };
    qsizetype best = seat == 0 ? 1 : 0;
    for (qsizetype other = 0; other < participants.size(); ++other) {
        if (other != seat && merit(other) > merit(best))
            best = other;
    }
    return best;
}

StoredMatch FinishedMatch::seenBy(qsizetype seat) const
{
    const Participant &own = participants[seat];
    const Participant &rival = participants[rivalOf(seat)];
    StoredMatch row = common;
    if (row.modeKey.isEmpty())
        row.modeKey = rival.levelKey.isEmpty() ? betweenPeopleKey : againstComputerKey;
    row.levelKey = rival.levelKey.isEmpty() ? QStringLiteral("none") : rival.levelKey;
    row.playerName = own.name;
    row.opponentName = rival.name;
    row.playerSide = own.side;
    row.opponentSide = rival.side;
    row.verdict = own.verdict;
    if (own.score && rival.score)
        row.score = FinalScore{*own.score, *rival.score};
    return row;
}

} // namespace gameverse
