#include "services/storage/SettingsRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String profilePrefix("profile/");

} // namespace

QString SettingsRepository::keyFor(const ProfileKey &profile, const QString &key)
{
    return profilePrefix + QStringLiteral("%1/%2/").arg(profile.id).arg(profile.createdAt) + key;
}

StoredSettings SettingsRepository::all()
{
    StoredSettings settings;
    m_database.forEachRow(
        "SELECT key, value, NULL, NULL FROM app_settings UNION ALL "
        "SELECT key, value, id, created_at FROM profile_settings JOIN profiles ON id = profile_id",
        {}, [&](const QSqlQuery &row) {
            const QString key = row.value(0).toString();
            const ProfileKey profile{row.value(2).toLongLong(), row.value(3).toLongLong()};
            settings.insert(row.value(2).isNull() ? key : keyFor(profile, key),
                            row.value(1).toString());
        });
    return settings;
}

void SettingsRepository::put(const StoredSettings &settings, qint64 now)
{
    m_database.transaction([&] {
        for (const auto [key, value] : settings.asKeyValueRange()) {
            if (key.startsWith(profilePrefix))
                m_database.run("REPLACE INTO profile_settings (profile_id, key, value, updated_at) "
                               "SELECT id, ?, ?, ? FROM profiles WHERE id = ? AND created_at = ?",
                               {key.section('/', 3), value, now,
                                key.section('/', 1, 1).toLongLong(),
                                key.section('/', 2, 2).toLongLong()});
            else
                m_database.run(
                    "REPLACE INTO app_settings (key, value, updated_at) VALUES (?, ?, ?)",
                    {key, value, now});
        }
    });
}

} // namespace gameverse
