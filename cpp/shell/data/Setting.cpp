#include "shell/data/Setting.h"

#include <QRegularExpression>

namespace gameverse {

Setting::Setting(Definition definition, Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_definition(std::move(definition))
    , m_preferences(preferences)
    , m_value(stored().value_or(m_definition.standard))
{
    if (!m_definition.options.isEmpty()) {
        m_definition.maximum = static_cast<int>(m_definition.options.size()) - 1;
        m_choice.offer(m_definition.options, {m_definition.options[m_value].key});
        connect(&m_choice, &ChoiceModel::chosen, this, [this] {
            if (m_choice.index() != m_value)
                setValue(m_choice.index());
        });
    }
    connect(&preferences, &Preferences::changed, this, &Setting::refresh);
}

void Setting::reword(const Definition &definition)
{
    m_definition.name = definition.name;
    m_definition.options = definition.options;
    m_choice.offer(definition.options, {m_choice.key()});
    Q_EMIT reworded();
}

void Setting::setValue(int value)
{
    const int allowed = std::clamp(value, minimum(), maximum());
    const auto &options = m_definition.options;
    m_preferences.set(m_definition.key,
                      options.isEmpty() ? QString::number(allowed) : options[allowed].key);
}

bool Setting::isMalformed() const
{
    return m_preferences.contains(m_definition.key) && !stored();
}

std::optional<int> Setting::stored() const
{
    static const QRegularExpression digits(QRegularExpression::anchoredPattern("[0-9]{1,9}"));
    const QString text = m_preferences.value(m_definition.key);
    if (const auto &options = m_definition.options; !options.isEmpty()) {
        const auto found = std::ranges::find(options, text, &ChoiceModel::Option::key);
        return found == options.end() ? std::nullopt
                                      : std::optional(static_cast<int>(found - options.begin()));
    }
    const int value = text.toInt();
    if (!digits.match(text).hasMatch() || value < minimum() || value > maximum())
        return std::nullopt;
    return value;
}

void Setting::refresh()
{
    const int value = stored().value_or(m_definition.standard);
    if (std::exchange(m_value, value) == value)
        return;
    m_choice.choose(value);
    Q_EMIT changed();
}

} // namespace gameverse
