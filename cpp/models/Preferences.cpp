#include "Preferences.h"

namespace gameverse {

void Preferences::set(const QString &key, const QString &value)
{
    if (m_values.contains(key) && m_values[key] == value)
        return;
    m_values.insert(key, value);
    Q_EMIT changed(key, value);
}

} // namespace gameverse
