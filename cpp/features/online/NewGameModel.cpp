#include "features/online/NewGameModel.h"

#include "catalogue/Catalogue.h"
#include "features/online/OnlineWords.h"
#include "match/Commentary.h"
#include "services/text/Translation.h"
#include "shell/session/SetupOptions.h"

#include <QNetworkInterface>

namespace gameverse {
namespace {

constexpr QLatin1String portKey("network.port");
constexpr QLatin1String privateKey("private");
constexpr QLatin1String nearbyKey("nearby");

QString preferenceFor(const ChoiceModel &choice)
{
    return "network." + choice.objectName();
}

} // namespace

NewGameModel::NewGameModel(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
{
    m_game.setObjectName("game");
    m_variant.setObjectName("variant");
    m_side.setObjectName("side");
    m_clock.setObjectName("clock");
    m_listing.setObjectName("listing");
    m_address.setObjectName("address");
    m_rated.setObjectName("rated");
    connect(m_odds.komi(), &ChoiceModel::chosen, this, &NewGameModel::changed);
    connect(&m_game, &ChoiceModel::chosen, this, &NewGameModel::offerVariants);
    connect(&m_variant, &ChoiceModel::chosen, this,
            [this] { m_odds.fitTo(entry(), m_variant.key().toStdString()); });
    for (const ChoiceModel *choice : {&m_variant, m_odds.handicap()})
        connect(choice, &ChoiceModel::chosen, this, &NewGameModel::offerSides);
}

void NewGameModel::open(Referee referee)
{
    m_referee = referee;
    m_rival = {};
    QList<ChoiceModel::Option> options;
    for (const GameEntry *game : boardGames())
        options.append({toQString(game->key), translated(game->name)});
    fill(m_game, options);
    fill(m_clock, optionsFor(boardGameClocks()));
    QList<ChoiceModel::Option> listings{{"public", tr("Public")}, {privateKey, tr("Private")}};
    if (hosts())
        listings.insert(1, {nearbyKey, tr("Nearby")});
    fill(m_listing, listings);
    fill(m_rated, ratedOptions());
    fill(m_address, hosts() ? ownAddresses() : QList<ChoiceModel::Option>());
    m_port = m_preferences.value(portKey);
    Q_EMIT portChanged();
    offerVariants();
}

void NewGameModel::challenge(const protocol::Visit &rival)
{
    open(Referee::WithRatings);
    m_rival = static_cast<const protocol::Person &>(rival);
    if (!rival.wishes.empty()) {
        const OnlineSetup &wish = rival.wishes.front().setup;
        m_game.chooseKey(toQString(wish.gameKey));
        m_variant.chooseKey(toQString(wish.variant));
        wish.clock.empty() ? m_clock.choose(0) : m_clock.chooseKey(toQString(wish.clock));
    }
    Q_EMIT changed();
}

void NewGameModel::remember()
{
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>()) {
        if (choice->names().size() > 1)
            m_preferences.set(preferenceFor(*choice), choice->key());
    }
    m_preferences.set(portKey, m_port.trimmed());
}

const GameEntry &NewGameModel::entry() const
{
    const GameEntry *game = findGame(m_game.key().toStdString());
    return game != nullptr ? *game : *boardGames().front();
}

void NewGameModel::fill(ChoiceModel &choice, QList<ChoiceModel::Option> options,
                        const QString &usual)
{
    choice.offer(std::move(options),
                 {choice.key(), m_preferences.value(preferenceFor(choice)), usual});
}

void NewGameModel::offerVariants()
{
    fill(m_variant, variantOptionsOf(entry()), toQString(entry().defaultVariant()));
    m_odds.offer(entry(), m_variant.key().toStdString(), [this](const ChoiceModel &choice) {
        return choice.key().isEmpty() ? m_preferences.value(preferenceFor(choice)) : choice.key();
    });
    offerSides();
}

void NewGameModel::offerSides()
{
    const auto match = std::get<Match>(setup().newMatch(0));
    fill(m_side,
         optionsFor(match.sides(), match.position().turn())
             << ChoiceModel::Option{"either", tr("By lot")});
    Q_EMIT changed();
}

QList<ChoiceModel::Option> NewGameModel::ownAddresses()
{
    QList<QHostAddress> addresses = QNetworkInterface::allAddresses();
    addresses.removeIf([](const QHostAddress &address) {
        return address.isLoopback() || !address.scopeId().isEmpty();
    });
    std::ranges::stable_sort(addresses, {}, &QHostAddress::protocol);
    QList<ChoiceModel::Option> options;
    for (const QHostAddress &address : std::as_const(addresses))
        options.append({address.toString(), address.toString()});
    const QString loopback = QHostAddress(QHostAddress::LocalHost).toString();
    return options << ChoiceModel::Option{loopback, tr("%1 (this computer only)").arg(loopback)};
}

QStringList NewGameModel::rules() const
{
    return translated(rulesOf(entry(), m_variant.key().toStdString()));
}

OnlineSetup NewGameModel::setup() const
{
    // The first clock is none.
    const std::string clock = m_clock.index() == 0 ? std::string() : m_clock.key().toStdString();
    const std::string handicap = m_odds.handicapKey();
    const std::string komi = m_odds.komiKey();
    return {std::string(entry().key), m_variant.key().toStdString(), clock, handicap,
            komi == entry().usualKomi(handicap) ? std::string() : komi};
}

GameOffer NewGameModel::offer() const
{
    return {.setup = setup(),
            .side = sideWithKey(m_side.key().toStdString()),
            .isPrivate = m_listing.key() == privateKey,
            .isRated = isRatable() && m_rated.index() == 0,
            .opponent = m_rival.tag};
}

bool NewGameModel::announces() const
{
    return m_listing.key() == nearbyKey;
}

std::optional<quint16> NewGameModel::hostPort() const
{
    const QString typed = m_port.trimmed();
    return typed.isEmpty() ? 0 : wholeNumber<quint16>(typed.toStdString());
}

} // namespace gameverse
