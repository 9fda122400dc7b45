#include "shell/input/Action.h"

#include "services/text/Translation.h"

#include <QKeyEvent>
#include <QQmlInfo>
#include <QQuickItem>
#include <QQuickWindow>

namespace gameverse {

Action::Action(KeyBinding binding, QString text, bool isFeatured, QObject *parent)
    : QObject(parent)
    , m_text(std::move(text))
    , m_binding(std::move(binding))
    , m_isFeatured(isFeatured)
    , m_isDelegated(true)
{}

void Action::setName(const QString &name)
{
    m_name = name;
    if (const auto found = keymap().find(name); found != keymap().end())
        m_binding = found->second;
    else
        qmlWarning(this) << "The keymap has no action called " << name;
    Q_EMIT changed();
}

// A change of language sets the text again, and so has the keys' names read again too.
void Action::setText(const QString &text)
{
    m_text = text;
    Q_EMIT changed();
}

QString Action::keys() const
{
    return translated(m_binding.label);
}

bool Action::handle(const QKeyEvent &event)
{
    const std::optional<int> step =
        m_isEnabled && !m_isDelegated ? m_binding.stepOf(event) : std::nullopt;
    if (step && (m_binding.repeats || !event.isAutoRepeat()))
        Q_EMIT triggered(*step, event.text());
    return step.has_value();
}

const KeyBinding::Key *Action::keyToClick(bool backwards) const
{
    const std::vector<KeyBinding::Key> &keys = m_binding.keys;
    if (keys.size() == 1)
        return &keys.front();
    const auto back = std::ranges::find(keys, -1, &KeyBinding::Key::step);
    if (back == keys.end())
        return nullptr;
    return &*(backwards ? back : std::ranges::find(keys, 1, &KeyBinding::Key::step));
}

void Action::click(QQuickItem *screen, bool backwards)
{
    const KeyBinding::Key *key = keyToClick(backwards);
    if (key == nullptr)
        return;
    if (!m_isDelegated) {
        Q_EMIT triggered(key->step, {});
        return;
    }
    // The focus may be on the button that was clicked last, which the key would press again.
    if (m_control != nullptr && !m_control->hasActiveFocus())
        m_control->forceActiveFocus();
    QQuickWindow *window = screen->window();
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key->combination.key(), key->combination.keyboardModifiers());
        QCoreApplication::sendEvent(window, &event);
    }
}

} // namespace gameverse
