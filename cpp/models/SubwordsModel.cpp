#include "SubwordsModel.h"

#include "BoardRows.h"
#include "HistoryEntry.h"
#include "MatchSounds.h"
#include "RecordJson.h"
#include "Translation.h"
#include "WakingClock.h"

#include <QRandomGenerator>

namespace gameverse {

using namespace std::chrono_literals;
using subwords::Fault;

SubwordsModel::SubwordsModel(Announcer &announcer, Mixer &mixer, MatchRecorder &recorder,
                             KeptMatches &kept, const SettingsModel &settings, QObject *parent)
    : QObject(parent)
    , m_mixer(mixer)
    , m_announcer(announcer)
    , m_recorder(recorder)
    , m_kept(kept)
    , m_settings(settings)
    , m_clock(WakingClock())
    , m_narrator(m_contest, m_plan, announcer, this)
{
    m_tick.setInterval(25ms);
    m_reading.setSingleShot(true);
    m_reading.setInterval(2s);
    connect(&m_reading, &QTimer::timeout, this, &SubwordsModel::closeTurn);
    connect(&kept, &KeptMatches::overtaken, this, [this](const QString &news) {
        if (m_state == Playing) {
            pause();
            m_announcer.say(news);
        }
    });
    connect(&m_tick, &QTimer::timeout, this, &SubwordsModel::advance);
    connect(&m_online, &OnlineDictionary::answered, this, &SubwordsModel::takeAnswer);
    connect(&m_countdown, &Countdown::changed, this, &SubwordsModel::ticked);
    connect(&m_countdown, &Countdown::ranLow, this,
            [this] { m_narrator.answer(tr("%n second(s) left.", nullptr, secondsLeft())); });
    connect(&m_countdown, &Countdown::counted, this, [this] { m_mixer.play(Cue::Count); });
    connect(&m_countdown, &Countdown::ranOut, this, [this] {
        m_narrator.tell(tr("Time is up."));
        closeTurn();
    });
}

void SubwordsModel::useClock(Clock clock)
{
    m_countdown.useClock(clock);
    m_clock = std::move(clock);
}

void SubwordsModel::start(MatchPlan plan, std::uint64_t seed)
{
    leave();
    m_plan = std::move(plan);
    m_seed = seed;
    m_contest = subwords::Contest::seeded(
        subwords::Terms::of(m_plan.variant, m_plan.format, m_plan.clock), seed);
    m_recorder.begin();
    prepareTurn();
}

void SubwordsModel::takeUp(const ResumableSubwords &kept)
{
    leave();
    m_plan = kept.plan;
    m_seed = kept.seed;
    m_contest = kept.contest;
    m_recorder.resume(kept.stored);
    prepareTurn(kept.timeUsed);
}

void SubwordsModel::restart()
{
    m_kept.discard(m_recorder.progress().uid);
    start(m_plan, QRandomGenerator::global()->generate64());
}

void SubwordsModel::leave()
{
    m_online.dropQuestions();
    m_reading.stop();
    if (m_state != Idle)
        setState(Idle);
}

// The computer's turn is kept as it began. Its words come from the seed, and so come again.
void SubwordsModel::keep()
{
    if (isComputersTurn() && !contest().round().words[contest().mover().value()].empty())
        return;
    m_kept.keep(
        ResumableSubwords{m_plan, m_seed, contest(), m_countdown.used(), m_recorder.progress()}
            .encode());
}

void SubwordsModel::keepClock()
{
    if (m_state == Playing)
        keep();
}

void SubwordsModel::keepForLater()
{
    if (!isUnfinished())
        return;
    keep();
    leaveSaying(tr("The match is kept for later."));
}

void SubwordsModel::discard()
{
    if (!isUnfinished())
        return;
    m_kept.discard(m_recorder.progress().uid);
    leaveSaying(tr("The match is discarded."));
}

void SubwordsModel::leaveSaying(const QString &news)
{
    leave();
    Q_EMIT left();
    m_announcer.say(news);
}

void SubwordsModel::resign(int side)
{
    if (!isUnfinished() || resigners().value(side).isEmpty())
        return;
    m_online.dropQuestions();
    m_reading.stop();
    m_rack.clear();
    m_contest->resign(static_cast<Side>(side));
    finish();
}

void SubwordsModel::setState(State state)
{
    m_state = state;
    const bool runs = state == Playing || state == ComputerTyping;
    m_turn.setRunning(runs, m_clock());
    m_recorder.setRunning(runs);
    m_countdown.setRunning(state == Playing);
    if (state == ComputerTyping)
        m_tick.start();
    else
        m_tick.stop();
    const bool hidden = state == Idle || state == HandOver || state == Paused;
    m_rack.setHidden(hidden);
    m_narrator.refresh(hidden);
    Q_EMIT changed();
}

void SubwordsModel::prepareTurn(std::chrono::milliseconds timeUsed)
{
    m_turn = {};
    m_rack.deal(toQString(contest().round().root));
    m_countdown.reset(turnSeconds(), timeUsed);
    m_narrator.setSecondsLeft(secondsLeft());
    if (!isComputersTurn()) {
        setState(HandOver);
        return;
    }
    const Level level = m_plan.seats[contest().mover().value()].computer->level;
    m_computersWords = subwords::computersWords(contest(), level, m_seed);
    const auto keystrokes = subwords::keystrokesFor(m_computersWords, Random(m_seed));
    m_keystrokes.assign(keystrokes.begin(), keystrokes.end());
    m_computersEnd = (keystrokes.empty() ? 0ms : keystrokes.back().at) + 1500ms;
    setState(ComputerTyping);
    keep();
    m_narrator.turnBegan();
}

void SubwordsModel::beginTurn()
{
    if (m_state != HandOver)
        return;
    setState(Playing);
    keep();
    m_mixer.play(Cue::Serve);
    m_narrator.turnBegan();
}

void SubwordsModel::advance()
{
    m_countdown.update();
    if (m_state != ComputerTyping)
        return;
    const Stopwatch::Time elapsed = m_turn.elapsed(m_clock());
    while (!m_keystrokes.empty() && m_keystrokes.front().at <= elapsed)
        pressComputersKey();
    if (elapsed >= m_computersEnd)
        closeTurn();
}

void SubwordsModel::pressComputersKey()
{
    const char key = m_keystrokes.front().key;
    m_keystrokes.pop_front();
    if (key != subwords::Keystroke::enter) {
        m_rack.type(QChar::fromLatin1(key));
        m_mixer.play(Cue::Letter);
        return;
    }
    const std::string word = m_rack.word().toStdString();
    m_rack.clear();
    report(word, m_contest->claim(word));
}

void SubwordsModel::endTurn()
{
    if (m_state == ComputerTyping) {
        for (const std::string &word : m_computersWords)
            m_contest->claim(word); // Those that it has typed are refused as its own.
        closeTurn();
    } else if (takesInput()) {
        closeTurn();
    }
}

void SubwordsModel::closeTurn()
{
    m_rack.clear();
    if (m_online.isBusy()) {
        setState(Checking);
        return;
    }
    m_contest->endTurn();
    if (!contest().mover()) {
        finish();
        return;
    }
    prepareTurn();
    if (!isComputersTurn())
        keep();
}

void SubwordsModel::finish()
{
    StoredMatch entry = historyEntryOf(m_plan, contest().result(), contest().points());
    entry.record = toJson(ResumableSubwords{m_plan, m_seed, contest()}.record());
    if (contest().resigner())
        entry.ending = concededKey;
    m_kept.forget(m_recorder.progress().uid);
    m_recorder.finish(std::move(entry));
    m_mixer.play(cueForResult(contest().result(), m_plan.seats));
    setState(Over);
}

void SubwordsModel::pause()
{
    advance();
    keepClock();
    if (m_state == Playing || m_state == ComputerTyping)
        setState(Paused);
}

void SubwordsModel::resume()
{
    if (m_state == Paused)
        setState(isComputersTurn() ? ComputerTyping : Playing);
}

// The clock itself decides, and not the timer, which may be late.
bool SubwordsModel::takesInput()
{
    if (m_state != Playing)
        return false;
    advance();
    return m_state == Playing;
}

bool SubwordsModel::type(const QString &text)
{
    if (text.size() != 1 || !text.front().isLetter())
        return false;
    if (takesInput())
        m_mixer.play(m_rack.type(text.front().toLower()) ? Cue::Letter : Cue::Edge);
    return true;
}

void SubwordsModel::toggleTile(int tile)
{
    if (!takesInput())
        return;
    m_rack.toggle(tile);
    m_mixer.play(Cue::Letter);
}

void SubwordsModel::erase()
{
    if (!takesInput())
        return;
    const QString last = m_rack.word().right(1);
    m_rack.erase();
    m_mixer.play(last.isEmpty() ? Cue::Edge : Cue::Back);
    m_narrator.answer(m_narrator.spelled(last));
}

bool SubwordsModel::clearWord()
{
    if (!takesInput() || m_rack.word().isEmpty())
        return false;
    m_rack.clear();
    m_narrator.answer(tr("Cleared."));
    return true;
}

void SubwordsModel::shuffle()
{
    if (!takesInput())
        return;
    m_rack.shuffle();
    m_mixer.play(Cue::Confirm);
    m_narrator.answer(m_narrator.spelled(m_rack.letters()));
}

void SubwordsModel::enter()
{
    if (!takesInput())
        return;
    const QString word = m_rack.word();
    m_rack.clear();
    const auto fault = m_contest->claim(word.toStdString());
    if (fault == Fault::Unknown && m_settings.onlineDictionary->isOn()) {
        m_online.ask(m_settings.dictionaryAddress(), word);
        m_narrator.tell(tr("Checking \"%1\"…").arg(word));
    } else {
        report(word.toStdString(), fault);
    }
}

void SubwordsModel::takeAnswer(const QString &word, OnlineDictionary::Answer answer,
                               const QString &cause)
{
    const std::string text = word.toStdString();
    if (answer == OnlineDictionary::Answer::Failed) {
        m_mixer.play(Cue::Error);
        m_narrator.refuse(tr("Could not check \"%1\". %2").arg(word, cause));
    } else {
        report(text,
               answer == OnlineDictionary::Answer::Known ? m_contest->claimVouched(text)
                                                         : Fault::Unknown);
    }
    if (m_state == Checking && !m_online.isBusy())
        m_reading.start();
}

void SubwordsModel::report(const std::string &word, std::optional<Fault> fault)
{
    m_mixer.play(fault ? Cue::Error : Cue::Score);
    if (fault) {
        m_narrator.refuse(*fault, word);
        return;
    }
    keep();
    m_narrator.tell(translated(subwords::describeClaim(word, contest())));
}

void SubwordsModel::sayStatus()
{
    const QString word = m_rack.word();
    m_narrator.answer(paragraphOf(
        {turnSeconds() > 0 ? tr("%n second(s) left.", nullptr, secondsLeft()) : QString(),
         word.isEmpty() ? QString() : tr("Typed: %1.").arg(m_narrator.spelled(word)),
         m_narrator.standing()}));
}

void SubwordsModel::spellLetters()
{
    if (!m_narrator.root().isEmpty())
        m_narrator.answer(
            tr("%1: %2.").arg(m_narrator.root(), m_narrator.spelled(m_rack.letters())));
}

bool SubwordsModel::isComputersTurn() const
{
    const auto side = contest().mover();
    return side && m_plan.seats[*side].isComputer();
}

int SubwordsModel::mover() const
{
    return m_contest && contest().mover() ? static_cast<int>(*contest().mover()) : nobody;
}

int SubwordsModel::turnSeconds() const
{
    if (mover() == nobody || isComputersTurn())
        return 0;
    return static_cast<int>(contest().terms().turnTime.value_or(0s).count());
}

} // namespace gameverse
