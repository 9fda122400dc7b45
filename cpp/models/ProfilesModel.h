// The profiles, and the changes that a player can make to them.
#pragma once

#include "ProfileRepository.h"
#include "RowModel.h"
#include "Store.h"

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
class ProfilesModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.profiles")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString activeName READ activeName NOTIFY changed)
    Q_PROPERTY(int activeRow READ activeRow NOTIFY changed)

public:
    explicit ProfilesModel(Store &store, QObject *parent = nullptr);

    void show(const ProfileList &profiles);
    /// Picks up what another copy of the program has changed.
    void refresh();

    /// Nothing until the data file has opened.
    std::optional<Profile> active() const;
    RowModel *rows() { return &m_rows; }
    QString activeName() const { return m_profiles.active.name; }
    int activeRow() const;

    Q_INVOKABLE void create(const QString &name);
    Q_INVOKABLE void rename(int row, const QString &name);
    Q_INVOKABLE void activate(int row);
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void viewStatistics(int row);

Q_SIGNALS:
    void changed();
    void succeeded(const QString &news);
    void refused(const QString &reason);
    void statisticsWanted(const gameverse::Profile &profile);

private:
    using Change = std::function<void(ProfileRepository &, qint64 now)>;

    void change(Change apply, std::function<QString()> news);

    Store &m_store;
    ProfileList m_profiles;
    Rows<ProfileRow> m_rows{this};
};

} // namespace gameverse
