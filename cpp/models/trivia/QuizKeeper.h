// Saves a game of Trivia as it goes on, and its result when it ends.
#pragma once

#include "KeptMatches.h"
#include "QuizSession.h"
#include "SoloScores.h"

namespace gameverse {

class QuizKeeper {
    Q_DECLARE_TR_FUNCTIONS(QuizKeeper)

public:
    QuizKeeper(MatchRecorder &recorder, KeptMatches &kept, SoloScores &scores)
        : m_recorder(recorder)
        , m_kept(kept)
        , m_scores(scores)
    {}

    MatchRecorder &recorder() { return m_recorder; }

    void keep(const QuizSession &session) { m_kept.keep(resumable(session)); }
    void discard() { m_kept.discard(m_recorder.progress().uid); }
    /// One that is not over has a team that resigns. For a game alone, it tells of the score.
    QString finish(const QuizSession &session, std::optional<int> resigner = {});

private:
    ResumableQuiz resumable(const QuizSession &session) const;
    StoredMatch historyEntryOf(const QuizSession &session, std::optional<int> resigner) const;

    MatchRecorder &m_recorder;
    KeptMatches &m_kept;
    SoloScores &m_scores;
};

} // namespace gameverse
