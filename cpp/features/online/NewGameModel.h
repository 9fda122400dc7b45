// The choices before a game between two computers. They are remembered for the next one.
#pragma once

#include "services/net/Client.h"
#include "shell/data/Preferences.h"
#include "shell/session/HandicapChoices.h"

#include <QHostAddress>

namespace gameverse {

class NewGameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *game READ game CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *variant READ variant CONSTANT)
    Q_PROPERTY(gameverse::HandicapChoices *odds READ odds CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *side READ side CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *clock READ clock CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *listing READ listing CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *address READ address CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *rated READ rated CONSTANT)
    Q_PROPERTY(bool ratable READ isRatable NOTIFY changed)
    Q_PROPERTY(QString rival READ rival NOTIFY changed)
    Q_PROPERTY(QString port MEMBER m_port NOTIFY portChanged)
    Q_PROPERTY(bool hosts READ hosts NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)

public:
    enum class Referee : std::uint8_t { Own, WithoutRatings, WithRatings };

    explicit NewGameModel(Preferences &preferences, QObject *parent = nullptr);

    /// For a game that this computer is to host, it offers the computer's own addresses too.
    void open(Referee referee);
    /// It starts on what the other player seeks, if anything.
    void challenge(const protocol::Visit &rival);
    void remember();

    ChoiceModel *game() { return &m_game; }
    ChoiceModel *variant() { return &m_variant; }
    HandicapChoices *odds() { return &m_odds; }
    ChoiceModel *side() { return &m_side; }
    ChoiceModel *clock() { return &m_clock; }
    ChoiceModel *listing() { return &m_listing; }
    ChoiceModel *address() { return &m_address; }
    ChoiceModel *rated() { return &m_rated; }
    bool hosts() const { return m_referee == Referee::Own; }
    bool isRatable() const { return m_referee == Referee::WithRatings && setup().isEven(); }
    /// Empty unless it is a challenge.
    QString rival() const { return QString::fromStdString(m_rival.name); }
    bool announces() const;
    QStringList rules() const;

    GameOffer offer() const;
    QHostAddress hostAddress() const { return QHostAddress(m_address.key()); }
    /// Zero where it is left open, and none where it is no port.
    std::optional<quint16> hostPort() const;

Q_SIGNALS:
    void changed();
    void portChanged();

private:
    const GameEntry &entry() const;
    OnlineSetup setup() const;
    void fill(ChoiceModel &choice, QList<ChoiceModel::Option> options, const QString &usual = {});
    void offerVariants();
    void offerSides();
    static QList<ChoiceModel::Option> ownAddresses();

    Preferences &m_preferences;
    ChoiceModel m_game{this};
    ChoiceModel m_variant{this};
    HandicapChoices m_odds{this};
    ChoiceModel m_side{this};
    ChoiceModel m_clock{this};
    ChoiceModel m_listing{this};
    ChoiceModel m_address{this};
    ChoiceModel m_rated{this};
    QString m_port;
    Referee m_referee = Referee::Own;
    protocol::Person m_rival;
};

} // namespace gameverse
