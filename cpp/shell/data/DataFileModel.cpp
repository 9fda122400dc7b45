#include "shell/data/DataFileModel.h"

#include "services/storage/AchievementRepository.h"
#include "services/text/Formats.h"

#include <QDir>

namespace gameverse {

DataFileModel::DataFileModel(Store &store, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_clock(clock)
{
    connect(&store, &Store::upgrading, this, &DataFileModel::noteUpgrade);
    connect(this, &DataFileModel::changed, this, [this] { noteUpgrade(0, 0); });
}

void DataFileModel::noteUpgrade(int done, int stages)
{
    m_stagesDone = done;
    m_stages = stages;
    Q_EMIT upgradeChanged();
}

QString DataFileModel::upgradeNews() const
{
    if (m_stages == 0)
        return {};
    return tr("Your data is being upgraded: step %1 of %2.")
        .arg(Formats::number(m_stagesDone + 1), Formats::number(m_stages));
}

QString DataFileModel::path() const
{
    return QDir::toNativeSeparators(m_path);
}

void DataFileModel::open(const QString &path)
{
    m_path = path;
    m_ready = false;
    m_problem.clear();
    Q_EMIT changed();
    m_store.usePath(path);
    retry();
}

void DataFileModel::retry()
{
    m_store.run(
        this,
        [](Database &database) {
            return std::pair(ProfileRepository(database).list(),
                             SettingsRepository(database).all());
        },
        [this](const std::pair<ProfileList, StoredSettings> &contents) {
            m_ready = true;
            m_problem.clear();
            catchUpOnAchievements(contents.first);
            Q_EMIT opened(contents.first, contents.second);
            Q_EMIT changed();
        },
        [this](const StorageError &error) {
            m_problem = error.message();
            Q_EMIT changed();
            Q_EMIT failed();
        });
}

void DataFileModel::catchUpOnAchievements(const ProfileList &profiles)
{
    for (const Profile &profile : profiles.all) {
        m_store.run(
            this,
            [profile, now = m_clock.wall()](Database &database) {
                return AchievementRepository(database).recognise(profile, now);
            },
            [](const auto &) { /* These were earned earlier, so they get no toast. */ },
            [](const StorageError &) { /* History still holds them for the next start. */ });
    }
}

} // namespace gameverse
