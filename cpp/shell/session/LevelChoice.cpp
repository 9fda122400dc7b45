#include "shell/session/LevelChoice.h"

#include "services/external/EngineCommand.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/RatingWords.h"

namespace gameverse {
namespace {

QString ratingOf(const Opponent *opponent)
{
    if (opponent == nullptr || !opponent->rating)
        return {};
    return LevelChoice::tr("rated %1").arg(RatingWords::figure(*opponent->rating));
}

} // namespace

void LevelChoice::offerIn(const std::string &variant, const QString &wantedKey)
{
    const Ladder *ladder = m_game.ladderIn(variant);
    m_opponents.clear();
    for (const Opponent &opponent : ladder != nullptr ? ladder->rungs : m_game.opponents)
        m_opponents.append(&opponent);
    m_rungCount = ladder != nullptr ? static_cast<int>(m_opponents.size()) : 0;
    for (const Level level : {Level::Standard, Level::Engine}) {
        const Opponent *other = opponentAt(m_game, std::string(keyOf(level)), variant);
        if (other != nullptr && !m_opponents.contains(other)
            && (m_offersEngine || level != Level::Engine))
            m_opponents.append(other);
    }

    QList<Option> options;
    for (const Opponent *opponent : std::as_const(m_opponents)) {
        const Message name = nameOf(opponent->grade());
        options.append({toQString(keyOf(opponent->grade())), translated(name),
                        Formats::list({translated(name.aloud()),
                                       m_rungCount > 0 ? ratingOf(opponent) : QString()})});
    }
    const Opponent *wanted = opponentAt(m_game, wantedKey.toStdString(), variant);
    offer(options, {toQString(keyOf(wanted != nullptr ? wanted->grade() : Grade{Level::Medium}))});
}

QList<int> LevelChoice::namedRungs() const
{
    QList<int> named;
    for (int rung = 0; rung < m_rungCount; ++rung) {
        if (m_opponents[rung]->steps == 0)
            named.append(rung);
    }
    return named;
}

QString LevelChoice::rating() const
{
    return ratingOf(opponent());
}

void LevelChoice::stepToName(int direction)
{
    int next = index() + direction;
    while (m_opponents.value(next) != nullptr && m_opponents[next]->steps != 0)
        next += direction;
    choose(next);
}

} // namespace gameverse
