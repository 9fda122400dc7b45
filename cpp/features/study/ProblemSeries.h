// Where the problems of one sitting come from, and what becomes of the attempts at them.
#pragma once

#include "features/study/GameListing.h"
#include "services/storage/PuzzleRepository.h"
#include "shell/models/Context.h"

#include <QCoreApplication>

namespace gameverse {

class ProblemSeries {
    Q_DECLARE_TR_FUNCTIONS(ProblemSeries)
    Q_DISABLE_COPY_MOVE(ProblemSeries)

public:
    using Owned = std::unique_ptr<ProblemSeries>;

    // Those that may be given nothing to solve return null for it.
    static Owned ofRetry(Problem problem);
    static Owned ofPuzzles(const Context &context, const GameEntry &game, PuzzleProgress progress);
    static Owned ofDay(const Context &context, const GameEntry &game, PuzzleProgress progress,
                       std::int64_t day);
    static Owned ofMistakes(const Context &context, const GameEntry &game,
                            const std::vector<Mistake> &mistakes);
    static Owned ofFile(GameListing::Shared listing, int firstRow);
    static Owned ofLesson(const GameEntry &game);

    ProblemSeries() = default;
    virtual ~ProblemSeries() = default;

    /// What it is, and how far it has come.
    virtual QString heading() const = 0;
    virtual bool hasNext() const = 0;
    virtual Problem takeNext() = 0;
    /// Hears once of each problem, when it is solved or first failed. Returns what has come of
    /// that.
    virtual QString record(const Problem & /*problem*/, bool /*isSolved*/) { return {}; }
    /// Its end leads to the game's setup.
    virtual bool leadsToMatch() const { return false; }
};

} // namespace gameverse
