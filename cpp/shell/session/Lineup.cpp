#include "shell/session/Lineup.h"

#include "match/PlayerName.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

QStringList namesOf(const QList<Profile> &profiles)
{
    QStringList names;
    for (const Profile &profile : profiles)
        names << profile.name;
    return names;
}

QString unlike(const QStringList &taken, const QString &wanted)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = wanted + ' ' + Formats::number(number);
    return name;
}

} // namespace

SeatChoice::SeatChoice(QObject *parent) : QObject(parent)
{
    connect(&m_player, &ChoiceModel::indexChanged, this, &SeatChoice::changed);
    // It comes back to that choice once an earlier seat has let it go.
    connect(&m_player, &ChoiceModel::chosen, this, [this] { m_offer.wantedKeys = {key()}; });
}

QString SeatChoice::keyOf(const ProfileKey &profile)
{
    return QStringLiteral("profile:%1:%2").arg(profile.id).arg(profile.createdAt);
}

void SeatChoice::list(const QList<Profile> &profiles)
{
    m_profiles = profiles;
    QList<ChoiceModel::Option> options;
    for (const Profile &profile : profiles)
        options.append({keyOf(profile.key()), profile.name});
    options.append({guestKey, tr("Guest")});
    m_player.offer(options + m_offer.computers, m_offer.wantedKeys + QStringList{guestKey});
}

std::optional<Profile> SeatChoice::profile() const
{
    return m_player.index() < m_profiles.size() ? std::optional(m_profiles[m_player.index()])
                                                : std::nullopt;
}

void SeatChoice::setGuestName(const QString &name)
{
    m_offer.guestName = name;
    Q_EMIT changed();
    Q_EMIT renamed();
}

Lineup::Lineup(const Profiles &profiles, int seats, const QString &stem, QObject *parent)
    : QObject(parent)
    , m_profiles(profiles)
{
    for (int number = 1; number <= seats; ++number) {
        auto *seat = m_seats.emplace_back(new SeatChoice(this));
        seat->player()->setObjectName(stem + QString::number(number));
        connect(seat, &SeatChoice::renamed, this, &Lineup::renamed);
        connect(seat->player(), &ChoiceModel::chosen, this, &Lineup::relist);
    }
}

void Lineup::offer(const std::function<SeatChoice::Offer(int)> &offerFor)
{
    m_household = m_profiles.all();
    // Until the data file opens, this stands for the profile that it will turn out to have.
    if (m_household.isEmpty())
        m_household.append({.name = m_profiles.playerName()});
    QStringList taken = namesOf(m_household);
    for (int number = 0; number < m_seats.size(); ++number) {
        SeatChoice::Offer offer = offerFor(number);
        if (taken.contains(offer.guestName, Qt::CaseInsensitive))
            offer.guestName = unlike(taken, SeatChoice::tr("Guest"));
        taken << offer.guestName;
        m_seats[number]->offer(offer);
    }
    relist();
}

void Lineup::relist()
{
    QList<Profile> free = m_household;
    for (SeatChoice *seat : std::as_const(m_seats)) {
        seat->list(free);
        if (const std::optional<Profile> seated = seat->profile())
            free.removeIf([&](const Profile &profile) { return profile.isSameAs(*seated); });
    }
}

QString Lineup::ownKey() const
{
    return SeatChoice::keyOf(m_profiles.active().value_or(Profile()).key());
}

QList<Seat> Lineup::players(int count) const
{
    QList<Seat> players(count);
    QStringList taken = namesOf(m_household);
    for (int number = 0; number < count; ++number) {
        const SeatChoice &seat = *m_seats[number];
        if (const std::optional<Profile> profile = seat.profile())
            players[number] = {.name = profile->name.toStdString(), .profile = profile->key()};
        else if (seat.isGuest())
            players[number].name = taken.emplace_back(seat.guestName().trimmed()).toStdString();
    }
    for (int number = 0; number < count; ++number) {
        if (m_seats[number]->isComputer())
            players[number].name =
                taken.emplace_back(unlike(taken, m_seats[number]->computerName())).toStdString();
    }
    return players;
}

std::optional<Lineup::Problem> Lineup::check(int count) const
{
    QStringList guests;
    for (SeatChoice *seat : m_seats.first(count)) {
        if (!seat->isGuest())
            continue;
        const QString control = seat->player()->objectName() + "Name";
        const QString name = seat->guestName().trimmed();
        if (const auto refusal = checkPlayerName(name.toStdString()))
            return Problem{control, translated(refusal->reason)};
        if (namesOf(m_household).contains(name, Qt::CaseInsensitive))
            return Problem{control,
                           tr("“%1” is a profile. Choose it from the list, so that the match "
                              "counts, or give the guest another name.")
                               .arg(name)};
        if (guests.contains(name, Qt::CaseInsensitive))
            return Problem{control, tr("The players need different names.")};
        guests << name;
    }
    return std::nullopt;
}

} // namespace gameverse
