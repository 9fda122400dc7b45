#include "shell/input/PadInput.h"

#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/text/Formats.h"
#include "shell/input/Bindings.h"
#include "shell/input/InputEvents.h"
#include "shell/input/InputNames.h"
#include "shell/navigation/Navigator.h"

#include <QQuickItem>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr auto repeatDelay = 400ms;
constexpr auto repeatInterval = 110ms;

const KeyBinding::Key *keyWith(PadButton button, const KeyBinding &binding)
{
    const auto found = std::ranges::find(binding.keys, button, &KeyBinding::Key::pad);
    return found == binding.keys.end() ? nullptr : &*found;
}

/// Qt's own controls move the focus and edit text by these keys, and know nothing of actions.
QKeyCombination qtKeyOf(PadButton button)
{
    for (const char *name : {"leftRight", "tab", "ends", "backspace"}) {
        if (const KeyBinding::Key *key = keyWith(button, keymap().at(name)))
            return key->combination;
    }
    return Qt::Key_unknown;
}

bool repeats(PadButton button)
{
    return std::ranges::any_of(keymap(), [button](const auto &entry) {
        const KeyBinding::Key *key = keyWith(button, entry.second);
        return key != nullptr && key->hasKey() && entry.second.repeats;
    });
}

} // namespace

PadInput::PadInput(const Context &context) : m_context(context)
{
    const Gamepads *pads = &context.gamepads;
    connect(pads, &Gamepads::pressed, this, &PadInput::press);
    connect(pads, &Gamepads::released, this, &PadInput::release);
    connect(pads, &Gamepads::plugged, this, &PadInput::notePlugged);
    connect(pads, &Gamepads::unplugged, this, &PadInput::noteUnplugged);
    connect(pads, &Gamepads::failed, this, [this](const QString &reason) {
        m_context.announcer.say(tr("Gamepads cannot be used: %1").arg(reason));
    });
    connect(&m_repeat, &QTimer::timeout, this, [this] {
        m_repeat.start(repeatInterval);
        if (m_repeating)
            deliver(*m_repeating, true);
    });
    Bindings::current().setPadInUse(std::nullopt);
}

void PadInput::follow(QQuickWindow *window)
{
    if (window == nullptr)
        return;
    m_window = window;
    m_keyboard.typeInto(window);
    window->installEventFilter(this);
    const auto listen = [this, window] { m_context.gamepads.setListening(window->isActive()); };
    connect(window, &QWindow::activeChanged, this, listen);
    listen();
    // Queued, so that the field has been named by then.
    connect(window, &QQuickWindow::activeFocusItemChanged, this, &PadInput::offerKeyboard,
            Qt::QueuedConnection);
}

bool PadInput::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == TypingRequest::eventType()) {
        m_keyboard.show(static_cast<TypingRequest *>(event)->letters());
        return true;
    }
    // A key that a screen reader has let through is a copy, which has only its scan code to show.
    const bool isKey = event->type() == QEvent::KeyPress
        && (event->spontaneous() || static_cast<QKeyEvent *>(event)->nativeScanCode() != 0);
    if (isKey || event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin)
        Bindings::current().setPadInUse(std::nullopt);
    if (isKey)
        m_keyboard.close();
    return false;
}

void PadInput::press(PadPress press)
{
    Bindings::current().setPadInUse(m_context.gamepads.styleOf(press.pad));
    m_repeating = press;
    m_repeat.start(repeatDelay);
    deliver(press, false);
}

void PadInput::release(PadPress press)
{
    if (m_repeating == press) {
        m_repeating.reset();
        m_repeat.stop();
    }
    send(QEvent::KeyRelease, press);
}

void PadInput::deliver(PadPress press, bool isRepeat)
{
    const bool opensKeyboard =
        !isRepeat && keyWith(press.button, keymap().at("enter")) != nullptr && isOnTextField();
    if (!m_keyboard.isOpen() && !opensKeyboard) {
        if (!isRepeat || repeats(press.button))
            send(QEvent::KeyPress, press, isRepeat);
        return;
    }
    if (isRepeat && !ScreenKeyboard::repeats(press.button))
        return;
    // The press means nothing to the window, but speech stops for it as for any other.
    sendKey(*m_window, Qt::Key_unknown);
    m_keyboard.isOpen() ? m_keyboard.press(press.button) : m_keyboard.show();
}

void PadInput::send(QEvent::Type type, PadPress press, bool isRepeat)
{
    PadEvent event(type, press, qtKeyOf(press.button), isRepeat);
    if (!m_window.isNull())
        QCoreApplication::sendEvent(m_window, &event);
}

bool PadInput::isOnTextField() const
{
    const QQuickItem *focused = m_window.isNull() ? nullptr : m_window->activeFocusItem();
    return focused != nullptr && focused->flags().testFlag(QQuickItem::ItemAcceptsInputMethod);
}

void PadInput::offerKeyboard()
{
    if (Bindings::current().padInUse() && !m_keyboard.isOpen() && isOnTextField()
        && !m_context.announcer.speechStyle().brief)
        m_context.announcer.sayOnce(
            tr("%1 brings the keyboard.").arg(InputNames::ofAction("enter")));
}

void PadInput::notePlugged(int pad, const QString &name)
{
    m_context.mixer.play(Cue::Confirm);
    m_context.announcer.say(tr("Pad %1 is connected: %2.").arg(Formats::number(pad + 1), name));
}

void PadInput::noteUnplugged(int pad)
{
    m_context.navigator.top().interrupt();
    if (m_context.gamepads.pads().isEmpty()) {
        m_keyboard.close();
        Bindings::current().setPadInUse(std::nullopt);
    }
    m_context.mixer.play(Cue::Back);
    m_context.announcer.say(tr("Pad %1 is disconnected.").arg(Formats::number(pad + 1)));
}

} // namespace gameverse
