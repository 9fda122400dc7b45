// The players' profiles, of which exactly one is always active.
#pragma once

#include "match/Seat.h"
#include "services/storage/Database.h"

namespace gameverse {

struct Profile {
    qint64 id = 0;
    qint64 createdAt = 0;
    QString name;

    ProfileKey key() const { return {id, createdAt}; }
    bool isSameAs(const Profile &other) const { return key() == other.key(); }
};

struct ProfileList {
    QList<Profile> all; ///< The oldest first.
    Profile active;
};

/// Times are UTC epoch milliseconds. A bad name or a deleted profile is a StorageError.
class ProfileRepository {
    Q_DECLARE_TR_FUNCTIONS(ProfileRepository)

public:
    explicit ProfileRepository(Database &database) : m_database(database) {}

    /// It is what the first profile of a new file is called, here or in English.
    static bool isFirstName(const QString &name);

    ProfileList list();
    /// The new profile becomes the active one.
    void create(const QString &name, qint64 now);
    void rename(const Profile &profile, const QString &name, qint64 now);
    void activate(const Profile &profile, qint64 now);
    /// Takes its history with it, and leaves its opponents'. The most recently used of the others
    /// becomes active if it was.
    void remove(const Profile &profile, qint64 now);
    void ensureOneIsActive(qint64 now);

    /// For use inside another repository's transaction.
    void requireExists(const Profile &profile);
    void markUsed(qint64 id, qint64 now);

private:
    QString checkedName(const QString &name, std::optional<qint64> forId);
    qint64 insert(const QString &name, qint64 now);
    void setActive(qint64 id, qint64 now);
    bool hasActive();
    void chooseActive(qint64 now);

    Database &m_database;
};

} // namespace gameverse
