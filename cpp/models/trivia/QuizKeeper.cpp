#include "QuizKeeper.h"

#include "Formats.h"
#include "Translation.h"

namespace gameverse {

ResumableQuiz QuizKeeper::resumable(const QuizSession &session) const
{
    ResumableQuiz kept{session.plan, session.seed, session.quiz, {}, m_recorder.progress()};
    kept.plan.pack.reset();
    if (session.hasOpenCard())
        kept.openQuestion = session.card.value().question.id();
    return kept.encode();
}

QString QuizKeeper::finish(const QuizSession &session, std::optional<int> resigner)
{
    m_kept.forget(m_recorder.progress().uid);
    if (session.quiz.teamCount() > 1) {
        m_recorder.finish(historyEntryOf(session, resigner));
        return {};
    }
    // As a share, the scores of a round of ten and of a whole wheel fit in one list.
    const trivia::Standing &own = session.quiz.standing(0);
    const int score = qRound(100.0 * own.right / own.asked);
    const std::optional<int> place =
        m_scores.finish({.gameKey = toQString(triviaKey),
                         .pace = toQString(keyOf(session.plan.mode)),
                         .difficulty = session.plan.packName.isEmpty() ? "" : "own_pack",
                         .score = score,
                         .level = own.asked});
    return paragraphOf(
        {tr("Score: %1 out of %2.").arg(Formats::number(score), Formats::number(100)),
         place ? tr("That is number %1 in your top ten.").arg(Formats::number(*place))
               : QString()});
}

StoredMatch QuizKeeper::historyEntryOf(const QuizSession &session,
                                       std::optional<int> resigner) const
{
    const int best = session.quiz.bestRivalOf(0);
    const Team &rival = session.plan.teams[best];
    const FinalScore score{session.quiz.points(0), session.quiz.points(best)};
    StoredMatch entry{.gameKey = toQString(triviaKey),
                      .variant = toQString(keyOf(session.plan.mode)),
                      .modeKey = rival.level ? againstComputerKey : betweenPeopleKey,
                      .levelKey = toQString(rival.level ? keyOf(*rival.level) : "none"),
                      .formatKey = toQString(keyOf(MatchFormat::Single)),
                      .playerName = session.plan.teams.first().name,
                      .opponentName = rival.name,
                      .verdict = Verdict::Loss,
                      .score = score,
                      .record = resumable(session).stored.record};
    if (resigner) {
        entry.ending = concededKey;
        entry.verdict = resigner == 0 ? Verdict::Loss : Verdict::Win;
    } else if (score.own >= score.opponent) {
        entry.verdict = score.own > score.opponent ? Verdict::Win : Verdict::Draw;
    }
    return entry;
}

} // namespace gameverse
