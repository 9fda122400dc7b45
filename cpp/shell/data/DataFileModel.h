// Opens the player's data in the background, and says why if that fails.
#pragma once

#include "services/storage/ProfileRepository.h"
#include "services/storage/SettingsRepository.h"
#include "services/storage/Store.h"
#include "services/time/Clock.h"

#include <QtQml/qqmlregistration.h>

namespace gameverse {

class DataFileModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QString upgradeNews READ upgradeNews NOTIFY upgradeChanged)
    Q_PROPERTY(double upgradeProgress READ upgradeProgress NOTIFY upgradeChanged)

public:
    DataFileModel(Store &store, const Clock &clock, QObject *parent = nullptr);

    QString path() const;
    bool isReady() const { return m_ready; }
    QString problem() const { return m_problem; }
    /// Empty unless an older file is being upgraded.
    QString upgradeNews() const;
    double upgradeProgress() const
    {
        return m_stages == 0 ? 0 : static_cast<double>(m_stagesDone) / m_stages;
    }

    Q_INVOKABLE void open(const QString &path);
    Q_INVOKABLE void retry();

Q_SIGNALS:
    void changed();
    void upgradeChanged();
    void opened(const gameverse::ProfileList &profiles, const gameverse::StoredSettings &settings);
    void failed();

private:
    void noteUpgrade(int done, int stages);
    void catchUpOnAchievements(const ProfileList &profiles);

    Store &m_store;
    const Clock &m_clock;
    QString m_path;
    bool m_ready = false;
    QString m_problem;
    int m_stagesDone = 0;
    int m_stages = 0;
};

} // namespace gameverse
