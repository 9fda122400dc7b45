#include "shell/input/Action.h"

#include "shell/input/InputEvents.h"
#include "shell/input/InputNames.h"
#include "shell/input/KeyPlaces.h"

#include <QGuiApplication>
#include <QQmlInfo>
#include <QQuickItem>
#include <QQuickWindow>

namespace gameverse {

Action::Action(QObject *parent) : QObject(parent)
{
    connect(&Bindings::current(), &Bindings::changed, this, &Action::refresh);
}

Action::Action(std::function<KeyBinding()> describe, QString text, bool isFeatured, QObject *parent)
    : Action(parent)
{
    m_describe = std::move(describe);
    m_text = std::move(text);
    m_isFeatured = isFeatured;
    m_isDelegated = true;
    refresh();
}

void Action::setName(const QString &name)
{
    m_name = name;
    if (!keymap().contains(name))
        qmlWarning(this) << "The keymap has no action called " << name;
    refresh();
}

void Action::refresh()
{
    if (m_describe)
        m_binding = m_describe();
    else if (const auto found = keymap().find(m_name); found != keymap().end())
        m_binding = found->second;
    Q_EMIT changed();
    Q_EMIT stateChanged();
}

// A change of language sets the text again, and so has the keys' names read again too.
void Action::setText(const QString &text)
{
    m_text = text;
    Q_EMIT changed();
}

QString Action::keys() const
{
    return InputNames::of(m_binding);
}

bool Action::isTyped() const
{
    return !m_describe && m_binding.takes
        && std::ranges::none_of(m_binding.keys, &KeyBinding::Key::hasKey);
}

bool Action::isProminent() const
{
    if (!Bindings::current().padInUse())
        return m_isFeatured;
    // The way to the on-screen keyboard is not obvious, as typing is.
    return (m_isFeatured || isTyped()) && !InputNames::buttonsOf(m_binding).isEmpty();
}

QStringList Action::choices() const
{
    if (m_describe)
        return {};
    if (isTyped())
        return {keys()};
    QStringList names;
    for (const KeyBinding::Key &key : m_binding.keys)
        names << InputNames::keyOf(key);
    return names;
}

bool Action::handle(const QKeyEvent &event)
{
    const std::optional<int> step =
        m_isEnabled && !m_isDelegated ? m_binding.stepOf(event) : std::nullopt;
    if (!step || (event.isAutoRepeat() && !m_binding.repeats))
        return step.has_value();
    if (!isTyped() || !PadEvent::pressOf(event))
        Q_EMIT triggered(*step, m_binding.takesAnyScript ? event.text() : latinTextOf(event));
    else if (QWindow *window = QGuiApplication::focusWindow())
        askForKeyboard(*window);
    return true;
}

const KeyBinding::Key *Action::keyToClick(bool backwards) const
{
    const std::vector<KeyBinding::Key> &keys = m_binding.keys;
    if (m_describe)
        return nullptr;
    if (keys.size() == 1)
        return &keys.front();
    const auto found = std::ranges::find(keys, backwards ? -1 : 1, &KeyBinding::Key::step);
    const bool isPair = std::ranges::count(keys, -1, &KeyBinding::Key::step) > 0;
    return isPair && found != keys.end() ? &*found : nullptr;
}

void Action::click(QQuickItem *screen, bool backwards)
{
    if (const KeyBinding::Key *key = keyToClick(backwards))
        press(*screen->window(), *key);
}

void Action::perform(QQuickItem *screen, int choice)
{
    if (choice < 0 || choice >= choices().size())
        return;
    const auto key =
        isTyped() ? KeyBinding::Key() : m_binding.keys[static_cast<std::size_t>(choice)];
    QMetaObject::invokeMethod(
        this, [this, key, window = screen->window()] { press(*window, key); },
        Qt::QueuedConnection);
}

void Action::press(QWindow &window, KeyBinding::Key key)
{
    if (!key.hasKey()) {
        askForKeyboard(window);
    } else if (!m_isDelegated) {
        Q_EMIT triggered(key.step, textOf(key.combination));
    } else {
        // The focus may be on the button that was clicked last, which the key would press again.
        if (m_control != nullptr && !m_control->hasActiveFocus())
            m_control->forceActiveFocus();
        sendKey(window, key.combination);
    }
}

void Action::askForKeyboard(QWindow &window) const
{
    TypingRequest request(m_letters);
    QCoreApplication::sendEvent(&window, &request);
}

} // namespace gameverse
