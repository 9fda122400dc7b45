// The settings that every profile shares, as text by key.
#pragma once

#include "services/storage/Database.h"

#include <QMap>

namespace gameverse {

using StoredSettings = QMap<QString, QString>;

class SettingsRepository {
public:
    explicit SettingsRepository(Database &database) : m_database(database) {}

    StoredSettings all();
    /// Leaves every other key as it is.
    void put(const StoredSettings &settings, qint64 now);

private:
    Database &m_database;
};

} // namespace gameverse
