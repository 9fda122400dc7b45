#include "features/subwords/SubwordsSession.h"

#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"
#include "shell/board/BoardRows.h"
#include "shell/data/Settings.h"
#include "shell/session/HistoryEntry.h"
#include "shell/session/MatchSounds.h"

namespace gameverse {

using namespace std::chrono_literals;
using subwords::Fault;

SubwordsSession::SubwordsSession(const Context &context, MatchPlan plan)
    : Session(context, "subwords/Subwords", std::move(plan))
    , m_narrator(m_match, m_plan, context.announcer, this)
{
    m_tick.setInterval(25ms);
    m_reading.setSingleShot(true);
    m_reading.setInterval(2s);
    connect(&m_reading, &QTimer::timeout, this, &SubwordsSession::closeTurn);
    connect(&m_tick, &QTimer::timeout, this, &SubwordsSession::advance);
    connect(&m_online, &OnlineDictionary::answered, this, &SubwordsSession::takeAnswer);
    connect(&m_countdown, &Countdown::changed, this, &SubwordsSession::ticked);
    connect(&m_countdown, &Countdown::ranLow, this,
            [this] { m_narrator.answer(tr("%n second(s) left.", nullptr, secondsLeft())); });
    connect(&m_countdown, &Countdown::counted, this, [this] { m_context.mixer.play(Cue::Count); });
    connect(&m_countdown, &Countdown::ranOut, this, [this] {
        m_narrator.tell(tr("Time is up."));
        closeTurn();
    });
}

void SubwordsSession::begin(std::uint64_t seed)
{
    stopChecking();
    m_hasBeenTyped = false;
    m_seed = seed;
    m_match = subwords::SubwordsMatch::seeded(
        subwords::Terms::of(m_plan.variant, m_plan.format, m_plan.clock), seed);
    prepareTurn();
}

void SubwordsSession::takeUp(const KeptMatch &stored)
{
    const auto kept = std::get<KeptSubwords>(KeptSubwords::read(stored));
    m_plan = kept.plan;
    m_seed = kept.seed;
    m_match = kept.match;
    prepareTurn(kept.timeUsed);
}

// The computer's turn is kept as it began. Its words come from the seed, and so come again.
Snapshot SubwordsSession::snapshot() const
{
    if (isOver() || (isComputersTurn() && !match().round().words[match().mover().value()].empty()))
        return {};
    return KeptGame{KeptSubwords{m_plan, m_seed, match(), m_countdown.used()}.stored(progress()),
                    m_plan.keptSummary()};
}

void SubwordsSession::close()
{
    Session::close();
    stopChecking();
    setState(Idle);
}

void SubwordsSession::stopChecking()
{
    m_online.dropQuestions();
    m_reading.stop();
}

void SubwordsSession::resign(int side)
{
    if (isOver() || resigners().value(side).isEmpty())
        return;
    stopChecking();
    m_rack.clear();
    m_match->resign(static_cast<Side>(side));
    endMatch();
}

QString SubwordsSession::standingDialog() const
{
    if (m_state == Paused)
        return "pause";
    if (isResultHeld() || (m_state != HandOver && m_state != Over))
        return {};
    return m_state == Over ? "result" : "handOver";
}

void SubwordsSession::setState(State state)
{
    m_state = state;
    const bool runs = state == Playing || state == ComputerTyping;
    // Whoever was typing as time ran out must not press a button of the next panel by accident.
    if (runs)
        m_hasBeenTyped = true;
    else if ((state == HandOver || state == Over) && std::exchange(m_hasBeenTyped, false))
        holdResult();
    m_turn.setRunning(runs, m_context.clock.awake());
    setRunning(runs);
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

void SubwordsSession::prepareTurn(std::chrono::milliseconds timeUsed)
{
    m_turn = {};
    m_rack.deal(toQString(match().round().root));
    m_countdown.reset(turnSeconds(), timeUsed);
    m_narrator.setSecondsLeft(secondsLeft());
    if (!isComputersTurn()) {
        setState(HandOver);
        return;
    }
    const Level level = m_plan.seats[match().mover().value()].computer->level;
    m_computersWords = subwords::computersWords(match(), level, m_seed);
    const auto keystrokes = subwords::keystrokesFor(m_computersWords, Random(m_seed));
    m_keystrokes.assign(keystrokes.begin(), keystrokes.end());
    m_computersEnd = (keystrokes.empty() ? 0ms : keystrokes.back().at) + 1500ms;
    setState(ComputerTyping);
    Q_EMIT progressed();
    m_narrator.turnBegan();
}

void SubwordsSession::beginTurn()
{
    if (m_state != HandOver)
        return;
    setState(Playing);
    Q_EMIT progressed();
    m_context.mixer.play(Cue::Serve);
    m_narrator.turnBegan();
}

void SubwordsSession::advance()
{
    m_countdown.update();
    if (m_state != ComputerTyping)
        return;
    const Stopwatch::Time elapsed = m_turn.elapsed(m_context.clock.awake());
    while (!m_keystrokes.empty() && m_keystrokes.front().at <= elapsed)
        pressComputersKey();
    if (elapsed >= m_computersEnd)
        closeTurn();
}

void SubwordsSession::pressComputersKey()
{
    const char key = m_keystrokes.front().key;
    m_keystrokes.pop_front();
    if (key != subwords::Keystroke::enter) {
        m_rack.type(QChar::fromLatin1(key));
        m_context.mixer.play(Cue::Letter);
        return;
    }
    const std::string word = m_rack.word().toStdString();
    m_rack.clear();
    reportClaim(word, m_match->claim(word));
}

void SubwordsSession::endTurn()
{
    if (m_state == ComputerTyping) {
        for (const std::string &word : m_computersWords)
            m_match->claim(word); // Those that it has typed are refused as its own.
        closeTurn();
    } else if (takesInput()) {
        closeTurn();
    }
}

void SubwordsSession::closeTurn()
{
    m_rack.clear();
    if (m_online.isBusy()) {
        setState(Checking);
        return;
    }
    m_match->endTurn();
    if (!match().mover()) {
        endMatch();
        return;
    }
    prepareTurn();
    if (!isComputersTurn())
        Q_EMIT progressed();
}

void SubwordsSession::endMatch()
{
    FinishedMatch entry = historyEntryOf(m_plan, match().result(), match().points());
    entry.common.record = toJson(KeptSubwords{m_plan, m_seed, match()}.record());
    if (match().resigner())
        entry.common.ending = concededKey;
    finish({entry});
    soundResult(cueForResult(match().result(), m_plan.seats));
    setState(Over);
}

void SubwordsSession::pause()
{
    advance();
    if (m_state == Playing)
        Q_EMIT progressed();
    if (m_state == Playing || m_state == ComputerTyping)
        setState(Paused);
}

void SubwordsSession::resume()
{
    if (m_state == Paused)
        setState(isComputersTurn() ? ComputerTyping : Playing);
}

// The clock itself decides, and not the timer, which may be late.
bool SubwordsSession::takesInput()
{
    if (m_state != Playing)
        return false;
    advance();
    return m_state == Playing;
}

void SubwordsSession::type(const QString &letter)
{
    if (takesInput())
        m_context.mixer.play(m_rack.type(letter.front().toLower()) ? Cue::Letter : Cue::Edge);
}

void SubwordsSession::toggleTile(int tile)
{
    if (!takesInput())
        return;
    m_rack.toggle(tile);
    m_context.mixer.play(Cue::Letter);
}

void SubwordsSession::erase()
{
    if (!takesInput())
        return;
    m_context.mixer.play(m_rack.word().isEmpty() ? Cue::Edge : Cue::Back);
    m_rack.erase();
}

void SubwordsSession::escape()
{
    if (!takesInput() || m_rack.word().isEmpty()) {
        pause();
        return;
    }
    m_rack.clear();
    m_narrator.answer(tr("Cleared."));
}

void SubwordsSession::shuffle()
{
    if (!takesInput())
        return;
    m_rack.shuffle();
    m_context.mixer.play(Cue::Confirm);
    m_narrator.answer(m_narrator.spelled(m_rack.letters()));
}

void SubwordsSession::enter()
{
    if (!takesInput())
        return;
    const QString word = m_rack.word();
    m_rack.clear();
    const auto fault = m_match->claim(word.toStdString());
    if (fault == Fault::Unknown && m_context.settings.onlineDictionary->isOn()) {
        m_online.ask(m_context.settings.dictionaryAddress(), word);
        m_narrator.tell(tr("Checking \"%1\"…").arg(word));
    } else {
        reportClaim(word.toStdString(), fault);
    }
}

void SubwordsSession::takeAnswer(const QString &word, OnlineDictionary::Answer answer,
                                 const QString &cause)
{
    const std::string text = word.toStdString();
    if (answer == OnlineDictionary::Answer::Failed) {
        m_context.mixer.play(Cue::Error);
        m_narrator.refuse(tr("Could not check \"%1\". %2").arg(word, cause));
    } else {
        reportClaim(text,
                    answer == OnlineDictionary::Answer::Known ? m_match->claimVouched(text)
                                                              : Fault::Unknown);
    }
    if (m_state == Checking && !m_online.isBusy())
        m_reading.start();
}

void SubwordsSession::reportClaim(const std::string &word, std::optional<Fault> fault)
{
    m_context.mixer.play(fault ? Cue::Error : Cue::Score);
    if (fault) {
        m_narrator.refuse(*fault, word);
        return;
    }
    Q_EMIT progressed();
    m_narrator.tell(translated(subwords::describeClaim(word, match())));
}

void SubwordsSession::sayStatus()
{
    const QString word = m_rack.word();
    m_narrator.answer(paragraphOf(
        {turnSeconds() > 0 ? tr("%n second(s) left.", nullptr, secondsLeft()) : QString(),
         word.isEmpty() ? QString() : tr("Typed: %1.").arg(m_narrator.spelled(word)),
         m_narrator.standing()}));
}

void SubwordsSession::spellLetters()
{
    if (!m_narrator.root().isEmpty())
        m_narrator.answer(
            tr("%1: %2.").arg(m_narrator.root(), m_narrator.spelled(m_rack.letters())));
}

bool SubwordsSession::isComputersTurn() const
{
    const auto side = match().mover();
    return side && m_plan.seats[*side].isComputer();
}

int SubwordsSession::mover() const
{
    return m_match && match().mover() ? static_cast<int>(*match().mover()) : nobody;
}

int SubwordsSession::turnSeconds() const
{
    if (mover() == nobody || isComputersTurn())
        return 0;
    return static_cast<int>(match().terms().turnTime.value_or(0s).count());
}

} // namespace gameverse
