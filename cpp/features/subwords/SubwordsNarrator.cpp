#include "features/subwords/SubwordsNarrator.h"

#include "match/Commentary.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/input/Bindings.h"
#include "shell/input/InputNames.h"

namespace gameverse {

SubwordsNarrator::SubwordsNarrator(const std::optional<subwords::SubwordsMatch> &match,
                                   const MatchPlan &plan, Announcer &announcer, QObject *parent)
    : QObject(parent)
    , m_match(match)
    , m_plan(plan)
    , m_announcer(announcer)
{}

void SubwordsNarrator::refresh(bool hidden)
{
    m_hidden = hidden;
    QList<LedgerRow> rows;
    for (const Side side : bothSides) {
        LedgerRow row{.name = toQString(names()[side]),
                      .score = m_match->points()[side],
                      .active = m_match->mover() == side};
        for (const std::string &word :
             hidden ? std::vector<std::string>() : m_match->round().words[side])
            row.words << toQString(word);
        row.spoken = paragraphOf({wordsOf(side), tr("Score: %1.").arg(Formats::number(row.score))});
        rows << row;
    }
    m_ledgers.set(rows);
    Q_EMIT changed();
}

void SubwordsNarrator::tell(const QString &news)
{
    m_status = news;
    m_isRefusing = false;
    refresh(m_hidden);
    m_announcer.say(news);
}

void SubwordsNarrator::refuse(const QString &reason)
{
    m_status = reason;
    m_isRefusing = true;
    Q_EMIT changed();
    m_announcer.say(reason);
}

void SubwordsNarrator::refuse(subwords::Fault fault, std::string_view word)
{
    refuse(translated(subwords::reasonFor(fault, word, *m_match, names())));
}

void SubwordsNarrator::turnBegan()
{
    const Seat &seat = m_plan.seats[m_match->mover().value()];
    if (seat.isComputer()) {
        tell(tr("%1 is looking for words in \"%2\".").arg(toQString(seat.name), root()));
        return;
    }
    m_status = Bindings::current().padInUse()
        ? tr("Press %1 to type a word.").arg(InputNames::ofAction("letter"))
        : tr("Type or tap a word, and press Enter.");
    m_isRefusing = false;
    Q_EMIT changed();
    answer(tr("The root is %1: %2.").arg(root(), spelled(root())));
}

void SubwordsNarrator::readWords()
{
    if (const auto mover = m_match ? m_match->mover() : std::nullopt)
        answer(paragraphOf({wordsOf(*mover), wordsOf(opposite(*mover))}));
}

QString SubwordsNarrator::wordsOf(Side side) const
{
    return m_hidden ? QString()
                    : translated(subwords::describeWords(m_match->round(), side, names()));
}

QString SubwordsNarrator::title() const
{
    return m_match ? translated(m_plan.game->name) : QString();
}

QString SubwordsNarrator::subtitle() const
{
    if (!m_match)
        return {};
    const QString scoring = translated(m_plan.game->findVariant(m_plan.variant)->name);
    return m_match->terms().rounds == 1
        ? scoring
        : tr("%1 · Round %2").arg(scoring).arg(Formats::number(m_match->roundNumber()));
}

QStringList SubwordsNarrator::rules() const
{
    return m_match ? translated(rulesOf(*m_plan.game, m_plan.variant)) : QStringList();
}

QString SubwordsNarrator::root() const
{
    return m_hidden ? QString() : toQString(m_match->round().root);
}

QString SubwordsNarrator::standing() const
{
    if (!m_match)
        return {};
    const auto resigner = m_match->resigner();
    return paragraphOf({resigner
                            ? translated(phrase("Match", "%1 resigned.").with(names()[*resigner]))
                            : QString(),
                        translated(subwords::describePoints(*m_match, names()))});
}

QString SubwordsNarrator::headline() const
{
    if (!m_match)
        return {};
    if (const auto mover = m_match->mover())
        return tr("%1 to play").arg(toQString(names()[*mover]));
    return translated(subwords::resultHeadline(*m_match, names()));
}

QString SubwordsNarrator::handOver() const
{
    if (!m_match || !m_match->mover())
        return {};
    const bool opens = m_match->mover() == m_match->round().opener;
    return paragraphOf(
        {m_match->turnsTaken() > 0 ? standing() : QString(),
         opens && m_match->roundNumber() > 1 ? tr("This round has a new root.") : QString(),
         opens ? QString() : tr("The words that have been claimed are locked out."),
         m_secondsLeft > 0
             ? tr("You have %n second(s) from when the letters appear.", nullptr, m_secondsLeft)
             : tr("Take as long as you like, then press End Turn or %1.")
                   .arg(InputNames::ofAction("endTurn"))});
}

QStringList SubwordsNarrator::missed() const
{
    return m_match && !m_match->mover() ? translated(subwords::describeMissed(*m_match))
                                        : QStringList();
}

QStringList SubwordsNarrator::found() const
{
    QStringList paragraphs;
    if (!m_match || m_match->mover())
        return paragraphs;
    for (const subwords::Round &round : m_match->rounds()) {
        paragraphs << paragraphOf(translated(
            std::vector{subwords::describeWords(round, round.opener, names()),
                        subwords::describeWords(round, opposite(round.opener), names())}));
    }
    return paragraphs;
}

} // namespace gameverse
