// Opens the player's data in the background, and says why if that fails.
#pragma once

#include "ProfileRepository.h"
#include "SettingsRepository.h"
#include "Store.h"

#include <QtQml/qqmlregistration.h>

namespace gameverse {

class DataFileModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.dataFile")
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    explicit DataFileModel(Store &store, QObject *parent = nullptr);

    QString path() const;
    bool isReady() const { return m_ready; }
    QString problem() const { return m_problem; }

    Q_INVOKABLE void open(const QString &path);
    Q_INVOKABLE void retry();

Q_SIGNALS:
    void changed();
    void opened(const gameverse::ProfileList &profiles, const gameverse::StoredSettings &settings);
    void failed();

private:
    void catchUpOnAchievements(const ProfileList &profiles);

    Store &m_store;
    QString m_path;
    bool m_ready = false;
    QString m_problem;
};

} // namespace gameverse
