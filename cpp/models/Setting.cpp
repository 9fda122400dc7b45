#include "Setting.h"

#include <QRegularExpression>

namespace gameverse {

Setting::Setting(Definition definition, Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_definition(std::move(definition))
    , m_preferences(preferences)
    , m_value(stored().value_or(m_definition.standard))
{
    connect(&preferences, &Preferences::changed, this, &Setting::refresh);
}

void Setting::setValue(int value)
{
    m_preferences.set(m_definition.key, QString::number(std::clamp(value, minimum(), maximum())));
}

bool Setting::isMalformed() const
{
    return m_preferences.contains(m_definition.key) && !stored();
}

std::optional<int> Setting::stored() const
{
    static const QRegularExpression digits(QRegularExpression::anchoredPattern("[0-9]{1,9}"));
    const QString text = m_preferences.value(m_definition.key);
    const int value = text.toInt();
    if (!digits.match(text).hasMatch() || value < minimum() || value > maximum())
        return std::nullopt;
    return value;
}

void Setting::refresh()
{
    const int value = stored().value_or(m_definition.standard);
    if (std::exchange(m_value, value) != value)
        Q_EMIT changed();
}

} // namespace gameverse
