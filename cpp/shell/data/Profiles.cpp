#include "shell/data/Profiles.h"

#include "services/storage/SettingsRepository.h"
#include "services/text/Formats.h"

namespace gameverse {

Profiles::Profiles(Store &store, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_clock(clock)
{}

void Profiles::show(const ProfileList &profiles)
{
    m_profiles = profiles;
    QList<ProfileRow> rows;
    for (const Profile &profile : profiles.all)
        rows.append(
            {profile.name, Formats::date(profile.createdAt), profile.isSameAs(profiles.active)});
    m_rows.set(rows);
    Q_EMIT changed();
}

void Profiles::refresh()
{
    m_store.run(
        this, [](Database &database) { return ProfileRepository(database).list(); },
        std::bind_front(&Profiles::show, this),
        [](const StorageError
               &) { /* The list that is showing remains the best that is known. */ });
}

std::optional<Profile> Profiles::active() const
{
    return activeRow() < 0 ? std::nullopt : std::optional(m_profiles.active);
}

std::optional<Profile> Profiles::find(const ProfileKey &key) const
{
    if (key == ProfileKey())
        return active();
    const auto found = std::ranges::find(all(), key, &Profile::key);
    return found != all().end() ? std::optional(*found) : std::nullopt;
}

QString Profiles::ownPreference(const QString &name) const
{
    return SettingsRepository::keyFor(m_profiles.active.key(), name);
}

QString Profiles::playerName() const
{
    return active() ? activeName() : tr("Player 1");
}

int Profiles::activeRow() const
{
    const auto found = std::ranges::find(m_rows.all(), true, &ProfileRow::active);
    return found == m_rows.all().end() ? -1 : static_cast<int>(found - m_rows.all().begin());
}

void Profiles::create(const QString &name)
{
    change([name](ProfileRepository &profiles, qint64 now) { profiles.create(name, now); },
           [this] { return tr("%1 is created, and active.").arg(activeName()); });
}

void Profiles::rename(int row, const QString &name)
{
    const Profile profile = m_profiles.all.value(row);
    change([=](ProfileRepository &profiles, qint64 now) { profiles.rename(profile, name, now); },
           [name] { return tr("Renamed to %1.").arg(name.trimmed()); });
}

void Profiles::activate(int row)
{
    const Profile profile = m_profiles.all.value(row);
    change([=](ProfileRepository &profiles, qint64 now) { profiles.activate(profile, now); },
           [this] { return tr("%1 is active.").arg(activeName()); });
}

void Profiles::remove(int row)
{
    const Profile profile = m_profiles.all.value(row);
    change([=](ProfileRepository &profiles, qint64 now) { profiles.remove(profile, now); },
           [this, profile] {
               return tr("%1 is deleted. %2 is active.").arg(profile.name, activeName());
           });
}

void Profiles::change(Change apply, std::function<QString()> news)
{
    m_store.run(
        this,
        [apply = std::move(apply), now = m_clock.wall()](Database &database) {
            ProfileRepository profiles(database);
            apply(profiles, now);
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
