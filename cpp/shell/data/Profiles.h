// The profiles, and the changes that a player can make to them.
#pragma once

#include "services/storage/ProfileRepository.h"
#include "services/storage/Store.h"
#include "services/time/Clock.h"
#include "shell/models/RowModel.h"

namespace gameverse {

struct ProfileRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString since MEMBER since)
    Q_PROPERTY(bool active MEMBER active)

public:
    QString name;
    QString since;
    bool active = false;
};

/// Each change ends in either succeeded() or refused().
class Profiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString activeName READ activeName NOTIFY changed)
    Q_PROPERTY(int activeRow READ activeRow NOTIFY changed)

public:
    Profiles(Store &store, const Clock &clock, QObject *parent = nullptr);

    void show(const ProfileList &profiles);
    /// Picks up what another copy of the program has changed.
    void refresh();

    /// Nothing until the data file has opened.
    std::optional<Profile> active() const;
    /// Nothing if it has been deleted.
    std::optional<Profile> find(const ProfileKey &key) const;
    /// The key of a preference that the active profile has for itself.
    QString ownPreference(const QString &name) const;
    RowModel *rows() { return &m_rows; }
    QString activeName() const { return m_profiles.active.name; }
    /// The name that a setup offers first.
    QString playerName() const;
    int activeRow() const;
    const QList<Profile> &all() const { return m_profiles.all; }

    Q_INVOKABLE void create(const QString &name);
    Q_INVOKABLE void rename(int row, const QString &name);
    Q_INVOKABLE void activate(int row);
    Q_INVOKABLE void remove(int row);

Q_SIGNALS:
    void changed();
    void succeeded(const QString &news);
    void refused(const QString &reason);

private:
    using Change = std::function<void(ProfileRepository &, qint64 now)>;

    void change(Change apply, std::function<QString()> news);

    Store &m_store;
    const Clock &m_clock;
    ProfileList m_profiles;
    Rows<ProfileRow> m_rows{this};
};

} // namespace gameverse
