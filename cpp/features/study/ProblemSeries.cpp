#include "features/study/ProblemSeries.h"

#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/data/Profiles.h"
#include "shell/models/RatingWords.h"
#include "study/Lessons.h"

namespace gameverse {
namespace {

/// Saves attempts for the profile that is active as the series begins.
class AttemptLog {
public:
    AttemptLog(const Context &context, const GameEntry &game)
        : m_context(context)
        , m_owner(context.profiles.active())
        , m_gameKey(toQString(game.key))
    {}

    template <class... Attempt>
    void add(const Attempt &...attempt) const
    {
        if (!m_owner)
            return;
        Announcer &announcer = m_context.announcer;
        m_context.store.run(
            &announcer,
            [owner = *m_owner, game = m_gameKey, now = m_context.clock.wall(),
             attempt...](Database &database) {
                PuzzleRepository(database, owner, game).addAttempt(attempt..., now);
                return true;
            },
            [](bool) {},
            [&announcer](const StorageError &error) {
                announcer.say(
                    ProblemSeries::tr("Your progress could not be saved. %1").arg(error.message()));
            });
    }

private:
    const Context &m_context;
    std::optional<Profile> m_owner;
    QString m_gameKey;
};

class ListedSeries : public ProblemSeries {
public:
    /// The heading has places for a problem's number and their count, unless it is for only one.
    ListedSeries(Message heading, std::vector<Problem> problems)
        : m_heading(std::move(heading))
        , m_problems(std::move(problems))
    {}

    QString heading() const override
    {
        return translated(
            m_heading.with(static_cast<int>(m_taken)).with(static_cast<int>(m_problems.size())));
    }
    bool hasNext() const override { return m_taken < m_problems.size(); }
    Problem takeNext() override { return m_problems.at(m_taken++); }

private:
    Message m_heading;
    std::vector<Problem> m_problems;
    std::size_t m_taken = 0;
};

class LessonSeries : public ListedSeries {
public:
    using ListedSeries::ListedSeries;

    bool leadsToMatch() const override { return true; }
};

class MistakeSeries : public ListedSeries {
public:
    MistakeSeries(AttemptLog log, std::vector<Problem> problems)
        : ListedSeries(phrase("Problem", "Mistake %1 of %2"), std::move(problems))
        , m_log(std::move(log))
    {}

    QString record(const Problem &problem, bool isSolved) override
    {
        m_log.add(problem.mistake.value(), isSolved);
        return isSolved ? QString() : ProblemSeries::tr("This one will come back.");
    }

private:
    AttemptLog m_log;
};

class RatedSeries : public ProblemSeries {
public:
    /// With a day, it begins with that day's puzzle.
    RatedSeries(const Context &context, const GameEntry &game, PuzzleProgress progress,
                std::optional<std::int64_t> day)
        : m_log(context, game)
        , m_game(game)
        , m_progress(std::move(progress))
        , m_day(day)
    {}

    QString heading() const override { return m_heading; }
    bool hasNext() const override { return true; }

    Problem takeNext() override
    {
        const std::optional<std::int64_t> day = std::exchange(m_day, std::nullopt);
        const Puzzle &puzzle = day ? m_progress.ofDay(*day) : m_progress.next();
        m_heading = (day ? ProblemSeries::tr("Today's puzzle, rated %1")
                         : ProblemSeries::tr("Puzzle rated %1"))
                        .arg(RatingWords::figure(puzzle.rating));
        return problemOf(m_game, puzzle);
    }

    QString record(const Problem &problem, bool isSolved) override
    {
        const PuzzleAttempt attempt{problem.puzzle.key(), problem.puzzle.rating, isSolved};
        const int before = qRound(m_progress.rating().value);
        m_progress.add(attempt);
        m_log.add(attempt);
        const int after = qRound(m_progress.rating().value);
        return after == before ? QString()
                               : ProblemSeries::tr("Your puzzle rating goes from %1 to %2.")
                                     .arg(RatingWords::figure(before), RatingWords::figure(after));
    }

private:
    AttemptLog m_log;
    const GameEntry &m_game;
    PuzzleProgress m_progress;
    std::optional<std::int64_t> m_day;
    QString m_heading;
};

/// It reads one game ahead, and passes over those that are bad or have no moves.
class FileSeries : public ProblemSeries {
public:
    FileSeries(GameListing::Shared listing, int firstRow)
        : m_listing(std::move(listing))
        , m_nextRow(firstRow)
    {
        readAhead();
    }

    QString heading() const override
    {
        return translated(phrase("Problem", "Problem %1 of %2")
                              .with(m_number)
                              .with(static_cast<int>(m_listing->rows.size())));
    }
    bool hasNext() const override { return m_next.has_value(); }

    Problem takeNext() override
    {
        Problem problem = std::exchange(m_next, std::nullopt).value();
        m_number = m_nextRow;
        readAhead();
        return problem;
    }

private:
    void readAhead()
    {
        for (; !m_next && m_nextRow < m_listing->rows.size(); ++m_nextRow) {
            if (const std::optional<FiledGame> game = m_listing->gameAt(m_nextRow))
                m_next = problemOf(game->record, game->tree);
        }
    }

    GameListing::Shared m_listing;
    int m_nextRow;
    int m_number = 0;
    std::optional<Problem> m_next;
};

ProblemSeries::Owned unlessEmpty(ProblemSeries::Owned series)
{
    return series->hasNext() ? std::move(series) : nullptr;
}

} // namespace

ProblemSeries::Owned ProblemSeries::ofRetry(Problem problem)
{
    return std::make_unique<ListedSeries>(phrase("Problem", "Try Again"),
                                          std::vector{std::move(problem)});
}

ProblemSeries::Owned ProblemSeries::ofPuzzles(const Context &context, const GameEntry &game,
                                              PuzzleProgress progress)
{
    return std::make_unique<RatedSeries>(context, game, std::move(progress), std::nullopt);
}

ProblemSeries::Owned ProblemSeries::ofDay(const Context &context, const GameEntry &game,
                                          PuzzleProgress progress, std::int64_t day)
{
    return std::make_unique<RatedSeries>(context, game, std::move(progress), day);
}

ProblemSeries::Owned ProblemSeries::ofMistakes(const Context &context, const GameEntry &game,
                                               const std::vector<Mistake> &mistakes)
{
    std::vector<Problem> problems;
    for (const Mistake &mistake : mistakes) {
        if (std::optional<Problem> problem = problemOf(game, mistake))
            problems.push_back(std::move(*problem));
    }
    return unlessEmpty(
        std::make_unique<MistakeSeries>(AttemptLog(context, game), std::move(problems)));
}

ProblemSeries::Owned ProblemSeries::ofFile(GameListing::Shared listing, int firstRow)
{
    return unlessEmpty(std::make_unique<FileSeries>(std::move(listing), firstRow));
}

ProblemSeries::Owned ProblemSeries::ofLesson(const GameEntry &game)
{
    std::vector<Problem> problems;
    for (const LessonStep &step : lessonOf(game.key))
        problems.push_back(problemOf(game, step));
    return unlessEmpty(std::make_unique<LessonSeries>(phrase("Problem", "Lesson, step %1 of %2"),
                                                      std::move(problems)));
}

} // namespace gameverse
