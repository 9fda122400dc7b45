#include "features/study/StudyModel.h"

#include "catalogue/Catalogue.h"
#include "features/study/AnalysesModel.h"
#include "features/study/AnalysisModel.h"
#include "features/study/ProblemModel.h"
#include "services/text/Formats.h"
#include "shell/data/Preferences.h"
#include "shell/data/Profiles.h"
#include "shell/models/RatingWords.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/DailyPuzzle.h"
#include "shell/session/SetupOptions.h"
#include "study/Lessons.h"

namespace gameverse {

StudyModel::StudyModel(const Context &context) : ScreenModel(context, "study/Study")
{
    const QString preference = studiedGamePreference(context);
    QList<ChoiceModel::Option> games;
    for (const GameEntry *game : gamesToStudy())
        games.append({toQString(game->key), translated(game->name)});
    m_game.offer(games, {toQString(studiedGame(context).key)});
    connect(&m_game, &ChoiceModel::chosen, this, [this, preference] {
        m_context.preferences.set(preference, m_game.key());
        offerVariants();
        load();
    });
    connect(&context.profiles, &Profiles::changed, this, &StudyModel::load);
    offerVariants();
    load();
}

void StudyModel::offerVariants()
{
    m_variant.offer(optionsFor(entry().variants));
}

const GameEntry &StudyModel::entry() const
{
    return *findGame(m_game.key().toStdString());
}

void StudyModel::load()
{
    m_progress.reset();
    m_wanted = {};
    const auto takeIfLatest = [this, load = ++m_loads](const StudyRecord &record) {
        if (load == m_loads)
            take(record);
    };
    const std::optional<Profile> owner = m_context.profiles.active();
    if (!owner) {
        take({});
        return;
    }
    m_context.store.run(
        this,
        [owner, game = m_game.key()](Database &database) {
            return PuzzleRepository(database, *owner, game).record();
        },
        takeIfLatest,
        [this, takeIfLatest](const StorageError &error) {
            complain(error.message());
            takeIfLatest({});
        });
}

void StudyModel::take(const StudyRecord &record)
{
    m_progress.emplace(puzzlesOf(entry()));
    for (const PuzzleAttempt &attempt : record.attempts)
        m_progress->add(attempt);
    m_mistakes = record.mistakes;
    Q_EMIT changed();
    if (m_wanted)
        begin(std::exchange(m_wanted, {}));
}

QString StudyModel::puzzlesNote() const
{
    if (!m_progress)
        return {};
    return paragraphOf({tr("Your puzzle rating is %1.").arg(RatingWords::of(m_progress->rating())),
                        tr("Solved: %1 of %2.")
                            .arg(Formats::number(m_progress->solvedCount()),
                                 Formats::number(m_progress->count()))});
}

QString StudyModel::dailyNote() const
{
    return m_progress && m_progress->hasSolved(m_progress->ofDay(today(m_context)))
        ? tr("You have solved it. There is another tomorrow.")
        : tr("The same one for everyone.");
}

QString StudyModel::mistakesNote() const
{
    return hasMistakes() ? tr("%n mistake(s) from your reviews to put right.", nullptr,
                              static_cast<int>(m_mistakes.size()))
                         : tr("Review a match of yours, and its mistakes come here.");
}

bool StudyModel::hasLesson() const
{
    return !lessonOf(entry().key).empty();
}

void StudyModel::begin(std::function<ProblemSeries::Owned()> makeSeries)
{
    if (&m_context.navigator.top() != this)
        return;
    if (!m_progress)
        m_wanted = std::move(makeSeries);
    else if (ProblemSeries::Owned series = makeSeries())
        m_context.navigator.push<ProblemModel>(std::move(series));
    else
        complain(tr("Review a match of yours, and its mistakes come here."));
}

void StudyModel::solvePuzzles()
{
    begin([this] { return ProblemSeries::ofPuzzles(m_context, entry(), m_progress.value()); });
}

void StudyModel::solveDaily()
{
    begin([this] {
        return ProblemSeries::ofDay(m_context, entry(), m_progress.value(), today(m_context));
    });
}

void StudyModel::solveMistakes()
{
    begin([this] { return ProblemSeries::ofMistakes(m_context, entry(), m_mistakes); });
}

void StudyModel::analyse()
{
    const Match empty(entry(), m_variant.key().toStdString(), MatchFormat::Single, 0);
    m_context.navigator.push<AnalysisModel>(
        std::get<FiledGame>(AnalysisModel::newGame(empty.record())));
}

void StudyModel::openAnalyses()
{
    m_context.navigator.push<AnalysesModel>();
}

} // namespace gameverse
