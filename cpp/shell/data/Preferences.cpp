#include "shell/data/Preferences.h"

namespace gameverse {

Preferences::Preferences(Store &store, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_clock(clock)
{}

Preferences::~Preferences()
{
    save();
}

void Preferences::load(const StoredSettings &stored)
{
    m_values = stored;
    m_values.insert(m_unsaved);
    Q_EMIT changed();
}

void Preferences::set(const QString &key, const QString &value)
{
    if (contains(key) && m_values[key] == value)
        return;
    m_values.insert(key, value);
    m_unsaved.insert(key, value);
    Q_EMIT changed();
    if (!m_saving)
        save();
}

void Preferences::save()
{
    m_saving = !m_unsaved.isEmpty();
    if (!m_saving)
        return;
    m_store.run(
        this,
        [batch = m_unsaved, now = m_clock.wall()](Database &database) {
            SettingsRepository(database).put(batch, now);
            return batch;
        },
        std::bind_front(&Preferences::saved, this), std::bind_front(&Preferences::failed, this));
}

void Preferences::saved(const StoredSettings &batch)
{
    m_unsaved.removeIf([&](const StoredSettings::iterator &entry) {
        return batch.contains(entry.key()) && batch[entry.key()] == entry.value();
    });
    if (!std::exchange(m_problem, {}).isEmpty())
        Q_EMIT changed();
    save();
}

void Preferences::failed(const StorageError &error)
{
    m_saving = false;
    m_problem = error.message();
    Q_EMIT changed();
}

} // namespace gameverse
