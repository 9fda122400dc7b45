#include "services/storage/SettingsRepository.h"

#include <QSqlQuery>

namespace gameverse {

StoredSettings SettingsRepository::all()
{
    StoredSettings settings;
    m_database.forEachRow("SELECT key, value FROM app_settings", {}, [&](const QSqlQuery &row) {
        settings.insert(row.value(0).toString(), row.value(1).toString());
    });
    return settings;
}

void SettingsRepository::put(const StoredSettings &settings, qint64 now)
{
    m_database.transaction([&] {
        for (const auto [key, value] : settings.asKeyValueRange())
            m_database.run("REPLACE INTO app_settings (key, value, updated_at) VALUES (?, ?, ?)",
                           {key, value, now});
    });
}

} // namespace gameverse
