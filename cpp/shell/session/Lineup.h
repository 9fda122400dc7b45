// The choice of who takes each seat: a profile, a guest or the computer.
#pragma once

#include "shell/data/Profiles.h"
#include "shell/models/ChoiceModel.h"

namespace gameverse {

class SeatChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *player READ player CONSTANT)
    Q_PROPERTY(bool guest READ isGuest NOTIFY changed)
    Q_PROPERTY(bool computer READ isComputer NOTIFY changed)
    Q_PROPERTY(QString guestName READ guestName WRITE setGuestName NOTIFY changed)

public:
    static constexpr QLatin1String guestKey{"guest"};

    struct Offer {
        QList<ChoiceModel::Option> computers;
        /// The first that is on offer is chosen, or else the guest.
        QStringList wantedKeys;
        QString guestName;
        QString computerName;
    };

    explicit SeatChoice(QObject *parent);

    static QString keyOf(const ProfileKey &profile);

    void offer(const Offer &offer) { m_offer = offer; }
    /// Lists those profiles, and then the guest and the computers.
    void list(const QList<Profile> &profiles);

    ChoiceModel *player() { return &m_player; }
    QString key() const { return m_player.key(); }
    std::optional<Profile> profile() const;
    bool isGuest() const { return key() == guestKey; }
    bool isComputer() const { return m_player.index() > m_profiles.size(); }
    QString guestName() const { return m_offer.guestName; }
    void setGuestName(const QString &name);
    QString computerName() const { return m_offer.computerName; }

Q_SIGNALS:
    void changed();
    void renamed();

private:
    Offer m_offer;
    QList<Profile> m_profiles;
    ChoiceModel m_player{this};
};

/// A profile is on offer only where no earlier seat has it.
class Lineup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    struct Problem {
        QString control; ///< The objectName of the field that has it.
        QString text;
    };

    /// The choices have the objectNames "player1" and so on, for the stem "player".
    Lineup(const Profiles &profiles, int seats, const QString &stem, QObject *parent);

    /// Asks for each seat's offer, by its number from 0.
    void offer(const std::function<SeatChoice::Offer(int seat)> &offerFor);
    Q_INVOKABLE gameverse::SeatChoice *seat(int number) const { return m_seats.value(number); }
    /// The key of the active profile.
    QString ownKey() const;

    /// Those in the first so many seats. The caller gives each computer its level.
    QList<Seat> players(int count) const;
    std::optional<Problem> check(int count) const;

Q_SIGNALS:
    void renamed();

private:
    void relist();

    const Profiles &m_profiles;
    QList<Profile> m_household;
    QList<SeatChoice *> m_seats;
};

} // namespace gameverse
