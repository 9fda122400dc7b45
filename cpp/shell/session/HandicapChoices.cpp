#include "shell/session/HandicapChoices.h"

#include "services/text/Translation.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {

HandicapChoices::HandicapChoices(QObject *parent) : QObject(parent)
{
    m_handicap.setObjectName("handicap");
    m_evenKomi.setObjectName("komi");
    m_handicapKomi.setObjectName("handicapKomi");
    connect(&m_handicap, &ChoiceModel::indexChanged, this, &HandicapChoices::changed);
}

void HandicapChoices::offer(const GameEntry &game, std::string_view variant,
                            const Remembered &remembered)
{
    const QList<ChoiceModel::Option> komis = optionsFor(game.komis.offered);
    m_evenKomi.offer(komis, {remembered(m_evenKomi), toQString(game.komis.usual)});
    m_handicapKomi.offer(komis,
                         {remembered(m_handicapKomi), toQString(game.komis.usualWithHandicap)});
    m_handicap.offer(optionsFor(game.handicapsIn(variant)), {remembered(m_handicap)});
}

void HandicapChoices::fitTo(const GameEntry &game, std::string_view variant)
{
    const QList<ChoiceModel::Option> fitting = optionsFor(game.handicapsIn(variant));
    m_handicap.offer(fitting, {m_handicap.key(), fitting.value(fitting.size() - 1).key});
}

void HandicapChoices::offerNone()
{
    for (ChoiceModel *choice : {&m_handicap, &m_evenKomi, &m_handicapKomi})
        choice->offer({});
}

std::string HandicapChoices::handicapKey() const
{
    return hasHandicap() ? m_handicap.key().toStdString() : std::string();
}

std::string HandicapChoices::komiKey() const
{
    return (hasHandicap() ? m_handicapKomi : m_evenKomi).key().toStdString();
}

} // namespace gameverse
