#include "ProfilesModel.h"

#include "Formats.h"

#include <QDateTime>

namespace gameverse {

ProfilesModel::ProfilesModel(Store &store, QObject *parent) : QObject(parent), m_store(store) {}

void ProfilesModel::show(const ProfileList &profiles)
{
    m_profiles = profiles;
    QList<ProfileRow> rows;
    for (const Profile &profile : profiles.all)
        rows.append(
            {profile.name, Formats::date(profile.createdAt), profile.isSameAs(profiles.active)});
    m_rows.set(rows);
    Q_EMIT changed();
}

void ProfilesModel::refresh()
{
    m_store.run(
        this, [](Database &database) { return ProfileRepository(database).list(); },
        std::bind_front(&ProfilesModel::show, this),
        [](const StorageError
               &) { /* The list that is showing remains the best that is known. */ });
}

std::optional<Profile> ProfilesModel::active() const
{
    return activeRow() < 0 ? std::nullopt : std::optional(m_profiles.active);
}

int ProfilesModel::activeRow() const
{
    const auto found = std::ranges::find(m_rows.all(), true, &ProfileRow::active);
    return found == m_rows.all().end() ? -1 : static_cast<int>(found - m_rows.all().begin());
}

void ProfilesModel::create(const QString &name)
{
    change([name](ProfileRepository &profiles, qint64 now) { profiles.create(name, now); },
           [this] { return tr("%1 is created, and active.").arg(activeName()); });
}

void ProfilesModel::rename(int row, const QString &name)
{
    const Profile profile = m_profiles.all.value(row);
    change([=](ProfileRepository &profiles, qint64 now) { profiles.rename(profile, name, now); },
           [name] { return tr("Renamed to %1.").arg(name.trimmed()); });
}

void ProfilesModel::activate(int row)
{
    const Profile profile = m_profiles.all.value(row);
    change([=](ProfileRepository &profiles, qint64 now) { profiles.activate(profile, now); },
           [this] { return tr("%1 is active.").arg(activeName()); });
}

void ProfilesModel::remove(int row)
{
    const Profile profile = m_profiles.all.value(row);
    change([=](ProfileRepository &profiles, qint64 now) { profiles.remove(profile, now); },
           [this, profile] {
               return tr("%1 is deleted. %2 is active.").arg(profile.name, activeName());
           });
}

void ProfilesModel::viewStatistics(int row)
{
    if (row >= 0 && row < m_profiles.all.size())
        Q_EMIT statisticsWanted(m_profiles.all[row]);
}

void ProfilesModel::change(Change apply, std::function<QString()> news)
{
    m_store.run(
        this,
        [apply = std::move(apply)](Database &database) {
            ProfileRepository profiles(database);
            apply(profiles, QDateTime::currentMSecsSinceEpoch());
            return profiles.list();
        },
        [this, news = std::move(news)](const ProfileList &profiles) {
            show(profiles);
            Q_EMIT succeeded(news());
        },
        [this](const StorageError &error) {
            refresh();
            Q_EMIT refused(error.message());
        });
}

} // namespace gameverse
