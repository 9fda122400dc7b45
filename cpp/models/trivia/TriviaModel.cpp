#include "TriviaModel.h"

#include "QuizWords.h"
#include "Translation.h"
#include "games/trivia/Computer.h"

#include <QRandomGenerator>

namespace gameverse {
namespace {

using trivia::Stage;

Cue cueForResult(const QuizSession &session)
{
    const std::vector<int> leaders = session.quiz.leaders();
    if (leaders.size() > 1)
        return Cue::Draw;
    return session.plan.teams[leaders.front()].level ? Cue::Loss : Cue::Win;
}

/// In a quick round the sound is for the people's answers, and gives none away early.
Cue cueForAnswer(const QuizSession &session, int team)
{
    if (session.hasOpenCard())
        return Cue::Confirm;
    for (int each = 0; each < session.quiz.teamCount(); ++each) {
        const bool counts = each == team || !session.plan.teams[each].level;
        if (counts && session.quiz.answers()[static_cast<std::size_t>(each)] == true)
            return Cue::Score;
    }
    return Cue::Setback;
}

} // namespace

TriviaModel::TriviaModel(Announcer &announcer, Mixer &mixer, QuizKeeper keeper,
                         AskedQuestions &asked, const PacksModel &packs, QObject *parent)
    : QObject(parent)
    , m_announcer(announcer)
    , m_mixer(mixer)
    , m_keeper(keeper)
    , m_asked(asked)
    , m_packs(packs)
{
    connect(&m_countdown, &Countdown::changed, this, &TriviaModel::ticked);
    connect(&m_countdown, &Countdown::ranLow, this,
            [this] { m_announcer.sayOnce(tr("%n second(s) left.", nullptr, secondsLeft())); });
    connect(&m_countdown, &Countdown::counted, this, [this] { m_mixer.play(Cue::Count); });
    connect(&m_countdown, &Countdown::ranOut, this, [this] { settle(std::nullopt); });
}

void TriviaModel::start(const QuizPlan &plan, std::uint64_t seed)
{
    m_session.emplace(
        QuizSession{plan, seed, {plan.mode, static_cast<int>(plan.teams.size()), seed}});
    m_keeper.recorder().begin();
    enter(Ready,
          paragraphOf({session().isQuick() ? tr("Ten questions. Answer with A, B, C or D.")
                                           : tr("Win all six wedges, and come back to the hub."),
                       QuizWords(session()).turn()}));
}

void TriviaModel::restart()
{
    if (m_state == Over)
        start(QuizPlan(session().plan), QRandomGenerator::global()->generate64());
}

void TriviaModel::takeUp(const ResumableQuiz &kept)
{
    QuizPlan plan = kept.plan;
    auto pack = m_packs.load(plan.packName);
    QString trouble;
    if (const auto *problem = std::get_if<QString>(&pack)) {
        trouble = tr("%1 The game goes on with the built-in questions.").arg(*problem);
        plan.packName.clear();
        pack = m_packs.load({});
    }
    plan.pack = std::get<0>(pack);
    QuizSession &game = m_session.emplace(QuizSession{plan, kept.seed, kept.quiz});
    if (kept.openQuestion && game.quiz.stage() == Stage::Answer) {
        if (const trivia::Question *question = game.deck.find(*kept.openQuestion))
            game.put(*question);
    }
    if (!game.card)
        game.quiz.withdrawQuestion();
    m_keeper.recorder().resume(kept.stored);
    enter(Ready, paragraphOf({trouble, QuizWords(game).scores(), QuizWords(game).turn()}));
}

void TriviaModel::close()
{
    m_state = Idle;
    m_isPaused = false;
    if (m_session)
        refresh();
}

void TriviaModel::enter(State state, const QString &news)
{
    m_state = state;
    m_isPaused = false;
    m_status = news;
    m_countdown.reset(state == Asking ? session().plan.secondsToAnswer : 0);
    refresh();
    // A question of one's own is read from the focus, and so are the options after their prompt.
    if (state != Asking && state != Over)
        m_announcer.say(state == Watching ? paragraphOf({news, m_view.spokenQuestion()}) : news);
    Q_EMIT stepped();
}

void TriviaModel::refresh()
{
    using enum QuizView::Focus;
    m_countdown.setRunning(isIn(Asking));
    if (m_state != Idle)
        m_keeper.recorder().setRunning(!m_isPaused);
    // Behind a pause, a timed question is not to be studied.
    const bool showsCard = m_state == Watching || (m_state == Asking && !(m_isPaused && isTimed()));
    m_view.show(session(), m_state == Choosing ? Options : (showsCard ? Card : Board));
    Q_EMIT changed();
}

void TriviaModel::proceed()
{
    if (isIn(Watching)) {
        settle(trivia::computersChoice(session().quiz, session().mover().level.value(),
                                       session().card.value()));
    } else if (isIn(Ready) && session().isOver()) {
        m_mixer.play(cueForResult(session()));
        enter(Over, m_status);
    } else if (isIn(Ready)) {
        QuizSession &game = m_session.value();
        if (!game.hasOpenCard())
            game.card.reset();
        if (game.quiz.roll())
            m_mixer.play(Cue::Knock);
        if (const auto level = game.mover().level)
            trivia::goToQuestion(game.quiz, *level);
        askOrOffer();
    }
}

void TriviaModel::choose(int option)
{
    if (!isIn(Choosing) || option < 0 || option >= m_view.options()->rowCount())
        return;
    trivia::Quiz &quiz = m_session.value().quiz;
    if (quiz.stage() == Stage::Move)
        quiz.moveTo(quiz.destinations()[static_cast<std::size_t>(option)]);
    else
        quiz.choose(option);
    askOrOffer();
}

void TriviaModel::askOrOffer()
{
    QuizSession &game = m_session.value();
    const QuizWords words(game);
    if (game.quiz.stage() != Stage::Answer) {
        saveProgress();
        enter(Choosing, words.prompt());
        return;
    }
    if (!game.hasOpenCard())
        game.put(m_asked.draw(game.deck, game.quiz.topic(), game.quiz.chance().branch(0)));
    const int team = game.quiz.mover();
    game.letComputersAnswer();
    saveProgress();
    if (!game.hasOpenCard())
        enter(Ready, words.verdict(team, false, false));
    else if (game.mover().level)
        enter(Watching, words.computersMove());
    else
        enter(Asking, game.isQuick() ? words.turn() : QString());
}

void TriviaModel::answer(int choice)
{
    m_countdown.update();
    if (isIn(Asking) && choice >= 0 && choice < trivia::choiceCount)
        settle(choice);
}

void TriviaModel::settle(std::optional<int> choice)
{
    QuizSession &game = m_session.value();
    const int team = game.quiz.mover();
    const trivia::Wedges before = game.quiz.standing(team).wedges;
    game.answer(choice);
    game.letComputersAnswer();
    const bool wonWedge = game.quiz.standing(team).wedges != before;
    m_mixer.play(wonWedge ? Cue::Boost : cueForAnswer(game, team));
    saveProgress();

    const QuizWords words(game);
    const bool passes = game.isQuick() || game.quiz.mover() != team;
    enter(Ready,
          paragraphOf({words.verdict(team, !choice, wonWedge), passes ? words.turn() : QString()}));
}

bool TriviaModel::canSkip() const
{
    return isUnfinished() && !session().isQuick() && session().mover().level;
}

void TriviaModel::skip()
{
    if (!canSkip() || m_isPaused)
        return;
    m_session.value().skipComputers();
    saveProgress();
    const QuizWords words(session());
    enter(Ready, paragraphOf({words.scores(), words.turn()}));
}

void TriviaModel::saveProgress()
{
    if (session().isOver())
        m_scoreNews = m_keeper.finish(session());
    else
        m_keeper.keep(session());
}

void TriviaModel::pause()
{
    m_countdown.update();
    if (isUnfinished()) {
        m_isPaused = true;
        refresh();
    } else {
        proceed();
    }
}

void TriviaModel::resume()
{
    if (!std::exchange(m_isPaused, false))
        return;
    refresh();
    Q_EMIT stepped();
}

void TriviaModel::keepForLater()
{
    if (!isUnfinished())
        return;
    saveProgress();
    leaveSaying(tr("The match is kept for later."));
}

void TriviaModel::discard()
{
    if (!isUnfinished())
        return;
    m_keeper.discard();
    leaveSaying(tr("The match is discarded."));
}

QStringList TriviaModel::resigners() const
{
    const QList<Team> teams = m_session ? session().plan.teams : QList<Team>();
    if (teams.size() == 2 && !teams[1].level)
        return {teams[0].name, teams[1].name};
    return teams.size() > 1 ? QStringList{teams[0].name} : QStringList();
}

void TriviaModel::resign(int team)
{
    const QString name = resigners().value(team);
    if (!isUnfinished() || name.isEmpty())
        return;
    m_keeper.finish(session(), team);
    leaveSaying(translated(phrase("Match", "%1 resigned.").with(name.toStdString())));
}

void TriviaModel::leaveSaying(const QString &news)
{
    close();
    Q_EMIT left();
    m_announcer.say(news);
}

void TriviaModel::sayStatus()
{
    const QuizWords words(session());
    m_announcer.sayOnce(
        paragraphOf({isTimed() ? tr("%n second(s) left.", nullptr, secondsLeft()) : QString(),
                     words.turn(), words.scores()}));
}

void TriviaModel::sayQuestion()
{
    QStringList sentences{m_view.spokenQuestion()};
    if (m_state == Choosing) {
        sentences << m_status;
        for (const OptionRow &option : OptionRow::of(session()))
            sentences << tr("%1.").arg(option.title) << option.detail;
    }
    const QString text = paragraphOf(sentences);
    m_announcer.sayOnce(text.isEmpty() ? m_status : text);
}

void TriviaModel::sayTeams()
{
    QStringList sentences;
    for (int team = 0; team < session().quiz.teamCount(); ++team)
        sentences << QuizWords(session()).standing(team);
    m_announcer.sayOnce(paragraphOf(sentences));
}

} // namespace gameverse
