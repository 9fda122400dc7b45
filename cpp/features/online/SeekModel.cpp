#include "features/online/SeekModel.h"

#include "catalogue/Catalogue.h"
#include "features/online/OnlineWords.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {
namespace {

constexpr int mostGames = 4;
constexpr QLatin1String clockKey("network.seek.clock");

QString gameKey(qsizetype number)
{
    return QStringLiteral("network.seek.game%1").arg(number + 1);
}

} // namespace

SeekModel::SeekModel(const Context &context, OnlinePlay &network)
    : OnlineScreen(context, QLatin1String("Seek"), network)
{
    QList<ChoiceModel::Option> options = OnlineWords::gameOptions();
    m_games.emplace_back(new ChoiceModel(this))->offer(options, {lastGame(context)});
    options.prepend({"none", tr("No other")});
    for (int number = 1; number < mostGames; ++number)
        m_games.emplace_back(new ChoiceModel(this))
            ->offer(options, {context.preferences.value(gameKey(number))});
    m_clock.setObjectName("clock");
    m_clock.offer(optionsFor(boardGameClocks()), {context.preferences.value(clockKey), "10+5"});
}

QString SeekModel::lastGame(const Context &context)
{
    return context.preferences.contains(gameKey(0)) ? context.preferences.value(gameKey(0))
                                                    : QStringLiteral("chess");
}

void SeekModel::seek()
{
    std::vector<OnlineSetup> setups;
    for (qsizetype number = 0; number < m_games.size(); ++number) {
        const QString key = m_games[number]->key();
        m_context.preferences.set(gameKey(number), key);
        const OnlineSetup setup = OnlineWords::setupWith(key, m_clock.key());
        if (key != "none" && std::ranges::count(setups, setup) == 0)
            setups.push_back(setup);
    }
    m_context.preferences.set(clockKey, m_clock.key());
    network()->seek(setups);
}

} // namespace gameverse
