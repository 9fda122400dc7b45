#include "shell/models/ChoiceModel.h"

#include <algorithm>

namespace gameverse {

void ChoiceModel::offer(QList<Option> options, const QStringList &preferredKeys)
{
    m_options = std::move(options);
    const auto preferred =
        std::ranges::find_if(preferredKeys, [&](const QString &key) { return indexOf(key) >= 0; });
    m_index = preferred == preferredKeys.end() ? 0 : indexOf(*preferred);
    Q_EMIT optionsChanged();
    Q_EMIT indexChanged();
}

QStringList ChoiceModel::names() const
{
    QStringList names;
    for (const Option &option : m_options)
        names.append(option.name);
    return names;
}

QString ChoiceModel::spokenName() const
{
    const Option option = m_options.value(m_index);
    return option.spokenName.isEmpty() ? option.name : option.spokenName;
}

void ChoiceModel::choose(int index)
{
    if (index == m_index || index < 0 || index >= m_options.size())
        return;
    m_index = index;
    Q_EMIT indexChanged();
    Q_EMIT chosen();
}

void ChoiceModel::step(int by)
{
    const int count = static_cast<int>(m_options.size());
    if (count > 0)
        choose(((m_index + by) % count + count) % count);
}

int ChoiceModel::indexOf(const QString &key) const
{
    const auto found = std::ranges::find(m_options, key, &Option::key);
    return found == m_options.end() ? -1 : static_cast<int>(found - m_options.begin());
}

} // namespace gameverse
