// The wait for one particular opponent: quick pairing's, the one challenged, or a tournament's.
#pragma once

#include "features/online/OnlineScreen.h"

namespace gameverse {

class PairingModel : public gameverse::OnlineScreen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString title MEMBER m_title CONSTANT)
    Q_PROPERTY(QString gameKey READ gameKey CONSTANT)
    Q_PROPERTY(QStringList games READ games CONSTANT)
    Q_PROPERTY(QString progress READ progress NOTIFY ticked)
    Q_PROPERTY(QString cancelText READ cancelText CONSTANT)

public:
    /// For a seek.
    PairingModel(const Context &context, OnlinePlay &network, std::vector<OnlineSetup> setups);
    /// For a game whose free seat is that player's.
    PairingModel(const Context &context, OnlinePlay &network, const protocol::MatchNews &game,
                 const QString &rival);

    void escape() override { network()->cancelGame(); }

    QString gameKey() const { return toQString(m_setups.front().gameKey); }
    QStringList games() const;
    QString progress() const;
    QString cancelText() const;

    Q_INVOKABLE void sayStatus();

Q_SIGNALS:
    void ticked();

private:
    enum class Kind : std::uint8_t { Seek, Challenge, Tournament };

    Kind m_kind = Kind::Seek;
    std::vector<OnlineSetup> m_setups;
    QString m_title;
    Clock::Time m_since = m_context.clock.steady();
    QTimer m_ticking;
};

} // namespace gameverse
