// Settings as text by key: those that every profile shares, and each profile's own.
#pragma once

#include "services/storage/ProfileRepository.h"

#include <QMap>

namespace gameverse {

using StoredSettings = QMap<QString, QString>;

class SettingsRepository {
public:
    explicit SettingsRepository(Database &database) : m_database(database) {}

    /// The key under which all() and put() have a setting of that profile's.
    static QString keyFor(const ProfileKey &profile, const QString &key);

    StoredSettings all();
    /// Leaves every other key as it is. The settings of a profile that is gone are dropped.
    void put(const StoredSettings &settings, qint64 now);

private:
    Database &m_database;
};

} // namespace gameverse
