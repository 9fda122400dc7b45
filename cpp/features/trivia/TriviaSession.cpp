#include "features/trivia/TriviaSession.h"

#include "features/trivia/KeptTrivia.h"
#include "features/trivia/TriviaResult.h"
#include "features/trivia/TriviaWords.h"
#include "games/trivia/Computer.h"
#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/session/SoloScores.h"

namespace gameverse {
namespace {

using trivia::Stage;

Cue cueForResult(const TriviaGame &game)
{
    const std::vector<int> leaders = game.match.leaders();
    if (leaders.size() > 1)
        return Cue::Draw;
    return game.plan.teams[leaders.front()].level ? Cue::Loss : Cue::Win;
}

/// In a quick round the sound is for the people's answers, and gives none away early.
Cue cueForAnswer(const TriviaGame &game, int team)
{
    if (game.hasOpenCard())
        return Cue::Confirm;
    for (int each = 0; each < game.match.teamCount(); ++each) {
        const bool counts = each == team || !game.plan.teams[each].level;
        if (counts && game.match.answers()[static_cast<std::size_t>(each)] == true)
            return Cue::Score;
    }
    return Cue::Setback;
}

} // namespace

TriviaSession::TriviaSession(const Context &context, MatchPlan plan, AskedQuestions &asked,
                             const PackLibrary &packs)
    : Session(context, "trivia/Trivia", std::move(plan))
    , m_asked(asked)
    , m_packs(packs)
{
    m_reading.announceWaits(context.announcer, [this] { return m_status; });
    connect(&m_countdown, &Countdown::changed, this, &TriviaSession::ticked);
    connect(&m_countdown, &Countdown::ranLow, this, [this] {
        m_context.announcer.sayOnce(tr("%n second(s) left.", nullptr, secondsLeft()));
    });
    connect(&m_countdown, &Countdown::counted, this, [this] { m_context.mixer.play(Cue::Count); });
    connect(&m_countdown, &Countdown::ranOut, this, [this] { settle(std::nullopt); });
}

void TriviaSession::loadPack(TriviaPlan plan, const Sequel &sequel)
{
    // A rematch has the pack already.
    if (m_game || plan.packName.isEmpty()) {
        plan.packName = m_game ? game().plan.packName : QString();
        plan.pack = m_game ? game().plan.pack : PackLibrary::builtIn();
        sequel(plan, {});
        return;
    }
    m_status = tr("Reading %1…").arg(plan.packName);
    const auto take = [plan, sequel](const PackLibrary::Loaded &loaded) {
        TriviaPlan filled = plan;
        filled.pack = loaded.pack ? loaded.pack : PackLibrary::builtIn();
        if (!loaded.pack)
            filled.packName.clear();
        sequel(filled,
               loaded.pack
                   ? QString()
                   : tr("%1 The game goes on with the built-in questions.").arg(loaded.problem));
    };
    m_reading.start([take, load = m_packs.loaderOf(plan.packName)](
                        const std::stop_token &stop, const BackgroundWork::Post &post) {
        post([take, loaded = load(stop)] { take(loaded); });
    });
}

void TriviaSession::begin(std::uint64_t seed)
{
    loadPack(TriviaPlan::of(m_plan), [this, seed](const TriviaPlan &plan, const QString &trouble) {
        m_game.emplace(TriviaGame{plan, seed, plan.newMatch(seed)});
        enter(Ready,
              paragraphOf({trouble,
                           game().isQuick() ? tr("Ten questions. Answer each with a letter.")
                                            : tr("Win all six wedges, and come back to the hub."),
                           TriviaWords(game()).turn()}));
    });
}

void TriviaSession::takeUp(const KeptMatch &stored)
{
    const auto kept = std::get<KeptTrivia>(KeptTrivia::read(stored));
    loadPack(kept.plan, [this, kept](const TriviaPlan &plan, const QString &trouble) {
        m_plan = plan.asMatchPlan();
        TriviaGame &game = m_game.emplace(TriviaGame{plan, kept.seed, kept.match});
        if (kept.openQuestion && game.match.stage() == Stage::Answer) {
            if (const auto question = game.deck.find(*kept.openQuestion))
                game.put(*question);
        }
        if (!game.card)
            game.match.withdrawQuestion();
        enter(Ready, paragraphOf({trouble, TriviaWords(game).scores(), TriviaWords(game).turn()}));
    });
}

Snapshot TriviaSession::snapshot() const
{
    if (isOver() || !m_game)
        return {};
    return KeptGame{KeptTrivia::of(game()).stored(progress()), game().plan.keptSummary()};
}

void TriviaSession::close()
{
    m_reading.cancel();
    m_state = Idle;
    m_isPaused = false;
    m_countdown.setRunning(false);
}

QString TriviaSession::standingDialog() const
{
    if (m_isPaused)
        return "leave";
    return m_state == Over ? "result" : QString();
}

void TriviaSession::enter(State state, const QString &news)
{
    m_state = state;
    m_isPaused = false;
    m_status = news;
    m_countdown.reset(state == Asking ? game().plan.secondsToAnswer : 0);
    refresh();
    // A question of one's own is read from the focus, and so are the options after their prompt.
    if (state != Asking && state != Over)
        m_context.announcer.say(state == Watching ? paragraphOf({news, m_view.spokenQuestion()})
                                                  : news);
    Q_EMIT stepped();
}

void TriviaSession::refresh()
{
    using enum TriviaView::Focus;
    m_countdown.setRunning(isIn(Asking));
    setRunning(!m_isPaused);
    // Behind a pause, a timed question is not to be studied.
    const bool showsCard = m_state == Watching || (m_state == Asking && !(m_isPaused && isTimed()));
    m_view.show(game(), m_state == Choosing ? Options : (showsCard ? Card : Board));
    Q_EMIT changed();
}

void TriviaSession::proceed()
{
    if (isIn(Watching)) {
        settle(trivia::computersChoice(game().match, game().mover().level.value(),
                                       game().card.value()));
    } else if (isIn(Ready) && game().isOver()) {
        soundResult(cueForResult(game()));
        enter(Over, m_status);
    } else if (isIn(Ready)) {
        TriviaGame &game = m_game.value();
        if (!game.hasOpenCard())
            game.card.reset();
        if (game.match.roll())
            m_context.mixer.play(Cue::Knock);
        if (const auto level = game.mover().level)
            trivia::goToQuestion(game.match, *level);
        askOrOffer();
    }
}

void TriviaSession::choose(int option)
{
    if (!isIn(Choosing) || option < 0 || option >= m_view.options()->rowCount())
        return;
    trivia::TriviaMatch &match = m_game.value().match;
    if (match.stage() == Stage::Move)
        match.moveTo(match.destinations()[static_cast<std::size_t>(option)]);
    else
        match.choose(option);
    askOrOffer();
}

void TriviaSession::askOrOffer()
{
    TriviaGame &game = m_game.value();
    const TriviaWords words(game);
    if (game.match.stage() != Stage::Answer) {
        saveProgress();
        enter(Choosing, words.prompt());
        return;
    }
    if (!game.hasOpenCard())
        game.put(m_asked.draw(game.deck, game.match.topic(), game.match.chance().branch(0),
                              game.plan.difficultyIn(game.match)));
    const int team = game.match.mover();
    game.letComputersAnswer();
    saveProgress();
    if (!game.hasOpenCard())
        enter(Ready, words.feedback(team, false, false));
    else if (game.mover().level)
        enter(Watching, words.computersMove());
    else
        enter(Asking, game.isQuick() ? words.turn() : QString());
}

void TriviaSession::answer(int choice)
{
    m_countdown.update();
    if (!isIn(Asking) || choice < 0)
        return;
    if (choice < game().card.value().choiceCount())
        settle(choice);
    else
        complain(tr("This question has no choice %1.").arg(TriviaWords::letterOf(choice)));
}

void TriviaSession::settle(std::optional<int> choice)
{
    TriviaGame &game = m_game.value();
    const int team = game.match.mover();
    const trivia::Wedges before = game.match.standing(team).wedges;
    game.answer(choice);
    game.letComputersAnswer();
    const bool wonWedge = game.match.standing(team).wedges != before;
    m_context.mixer.play(wonWedge ? Cue::Boost : cueForAnswer(game, team));
    saveProgress();

    const TriviaWords words(game);
    const bool passes = game.isQuick() || game.match.mover() != team;
    enter(
        Ready,
        paragraphOf({words.feedback(team, !choice, wonWedge), passes ? words.turn() : QString()}));
}

bool TriviaSession::canSkip() const
{
    return isUnfinished() && !game().isQuick() && game().mover().level;
}

void TriviaSession::skip()
{
    if (!canSkip() || m_isPaused)
        return;
    m_game.value().skipComputers();
    saveProgress();
    const TriviaWords words(game());
    enter(Ready, paragraphOf({words.scores(), words.turn()}));
}

void TriviaSession::saveProgress()
{
    if (!game().isOver()) {
        Q_EMIT progressed();
        return;
    }
    const SessionResult result = resultOf(game());
    finish(result);
    if (const auto *run = std::get_if<SoloRun>(&result.entry)) {
        const std::optional<int> place = m_context.scores.placeOf(run->gameKey, progress().uid);
        m_scoreNews = paragraphOf(
            {tr("Score: %1 out of %2.").arg(Formats::number(run->score), Formats::number(100)),
             place ? tr("That is number %1 in your top ten.").arg(Formats::number(*place))
                   : QString()});
    }
}

void TriviaSession::interrupt()
{
    if (isTimed())
        pause();
}

void TriviaSession::escape()
{
    if (!m_game) {
        goBack();
        return;
    }
    pause();
    if (!m_isPaused)
        proceed();
}

void TriviaSession::pause()
{
    m_countdown.update();
    if (!isUnfinished())
        return;
    m_isPaused = true;
    refresh();
}

void TriviaSession::resume()
{
    if (!std::exchange(m_isPaused, false))
        return;
    refresh();
    Q_EMIT stepped();
}

QStringList TriviaSession::resigners() const
{
    const QList<Team> teams = m_game ? game().plan.teams : QList<Team>();
    const auto isProfile = [](const Team &team) { return team.profile.has_value(); };
    const auto profiles = std::ranges::count_if(teams, isProfile);
    QStringList names;
    for (const Team &team : teams) {
        // Among three or more, its ending the game would hand another profile a result.
        const bool harmsNobody = teams.size() == 2 || profiles == (isProfile(team) ? 1 : 0);
        names << (teams.size() > 1 && !team.level && harmsNobody ? team.name : QString());
    }
    return names;
}

void TriviaSession::resign(int team)
{
    const QString name = resigners().value(team);
    if (!isUnfinished() || name.isEmpty())
        return;
    finish(resultOf(game(), team));
    leaveSaying(translated(phrase("Match", "%1 resigned.").with(name.toStdString())));
}

void TriviaSession::sayStatus()
{
    if (!m_game)
        return;
    const TriviaWords words(game());
    m_context.announcer.sayOnce(
        paragraphOf({isTimed() ? tr("%n second(s) left.", nullptr, secondsLeft()) : QString(),
                     words.turn(), words.scores()}));
}

void TriviaSession::sayQuestion()
{
    QStringList sentences{m_view.spokenQuestion()};
    if (m_state == Choosing) {
        sentences << m_status;
        for (const OptionRow &option : OptionRow::of(game()))
            sentences << tr("%1.").arg(option.title) << option.detail;
    }
    const QString text = paragraphOf(sentences);
    m_context.announcer.sayOnce(text.isEmpty() ? m_status : text);
}

void TriviaSession::sayTeams()
{
    if (!m_game)
        return;
    QStringList sentences;
    for (int team = 0; team < game().match.teamCount(); ++team)
        sentences << TriviaWords(game()).standing(team);
    m_context.announcer.sayOnce(paragraphOf(sentences));
}

} // namespace gameverse
