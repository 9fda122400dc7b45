// Small named values, shared or a profile's own. A change applies at once and is saved behind it.
#pragma once

#include "services/storage/SettingsRepository.h"
#include "services/storage/Store.h"
#include "services/time/Clock.h"

namespace gameverse {

class Preferences : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Preferences)

public:
    Preferences(Store &store, const Clock &clock, QObject *parent = nullptr);
    ~Preferences() override;

    /// Takes the stored values, except where a change is still to be saved.
    void load(const StoredSettings &stored);

    bool contains(const QString &key) const { return m_values.contains(key); }
    QString value(const QString &key) const { return m_values.value(key); }
    void set(const QString &key, const QString &value);
    /// Saves every change now, even while an earlier one is being saved.
    void save();

    /// Why the last change is not saved, if it is not.
    QString problem() const { return m_problem; }

Q_SIGNALS:
    void changed();

private:
    void saved(const StoredSettings &batch);
    void failed(const StorageError &error);

    Store &m_store;
    const Clock &m_clock;
    StoredSettings m_values;
    StoredSettings m_unsaved;
    bool m_saving = false; // One save at a time, so that a dragged slider builds no backlog.
    QString m_problem;
};

} // namespace gameverse
