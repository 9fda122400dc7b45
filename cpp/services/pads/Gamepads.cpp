#include "services/pads/Gamepads.h"

#include <SDL.h>

#include <cmath>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

/// SDL gives nothing to wait on. With no pad, all that there is to notice is one being plugged in.
constexpr auto whilePlugged = 8ms;
constexpr auto whileUnplugged = 1000ms;

constexpr double deadZone = 0.2;
/// A stick or a trigger lets go later than it presses, so that a tremble is not a second press.
constexpr double pressesAt = 0.55;
constexpr double releasesAt = 0.35;

PadButton buttonOf(int sdlButton)
{
    using enum PadButton;
    // In the order of SDL_GameControllerButton. The guide button belongs to the system.
    constexpr std::array buttons{South,         East,  West,      North,      Select,
                                 None,          Start, LeftStick, RightStick, LeftShoulder,
                                 RightShoulder, Up,    Down,      Left,       Right};
    return sdlButton < std::ssize(buttons) ? buttons[static_cast<std::size_t>(sdlButton)] : None;
}

double leanTowards(PadButton direction, QPointF stick)
{
    const bool isAcross = direction == PadButton::Left || direction == PadButton::Right;
    const double lean = isAcross ? stick.x() : stick.y();
    return direction == PadButton::Left || direction == PadButton::Up ? -lean : lean;
}

} // namespace

struct Gamepads::Device {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController *)> controller;
    SDL_JoystickID instanceId = 0;
    QPointF stick;
};

Gamepads::Gamepads(QObject *parent) : QObject(parent)
{
    connect(&m_polling, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads()
{
    m_devices.clear();
    if (m_isInitialized)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start()
{
    m_isStarted = true;
    schedule();
}

// It is put off until the first poll, so that looking for devices does not delay the window.
bool Gamepads::initialize()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // Qt owns the windows, so SDL has no messages of theirs to learn of devices from.
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    m_isInitialized = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!m_isInitialized) {
        m_isStarted = false;
        schedule();
        Q_EMIT failed(QString::fromUtf8(SDL_GetError()));
    }
    return m_isInitialized;
}

void Gamepads::setListening(bool isListening)
{
    if (std::exchange(m_isListening, isListening) == isListening)
        return;
    m_hasBacklog = true;
    for (const int pad : pads())
        releaseAll(pad);
    schedule();
}

void Gamepads::schedule()
{
    if (!m_isStarted || !m_isListening) {
        m_polling.stop();
        return;
    }
    m_polling.setTimerType(m_devices.empty() ? Qt::CoarseTimer : Qt::PreciseTimer);
    m_polling.start(m_devices.empty() ? whileUnplugged : whilePlugged);
}

std::optional<std::chrono::milliseconds> Gamepads::pollingInterval() const
{
    return m_polling.isActive() ? std::optional(m_polling.intervalAsDuration()) : std::nullopt;
}

void Gamepads::poll()
{
    if (!m_isStarted || !m_isListening || (!m_isInitialized && !initialize()))
        return;
    SDL_PumpEvents();
    if (std::exchange(m_hasBacklog, false))
        SDL_FlushEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP);
    SDL_Event event;
    while (m_isListening
           && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            plug(event.cdevice.which);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (const auto pad = padOf(event.cdevice.which))
                unplug(*pad);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto pad = padOf(event.cbutton.which))
                setHeld({*pad, buttonOf(event.cbutton.button)}, event.cbutton.state == SDL_PRESSED);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (const auto pad = padOf(event.caxis.which))
                moveAxis(*pad, event.caxis.axis, event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
            break;
        default:
            break;
        }
    }
    // Each axis comes by itself, so only now is it known which way a stick points.
    for (const int pad : pads())
        followStick(pad);
}

void Gamepads::plug(int deviceIndex)
{
    const SDL_JoystickID instanceId = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    SDL_GameController *controller =
        padOf(instanceId) ? nullptr : SDL_GameControllerOpen(deviceIndex);
    if (controller == nullptr)
        return;
    int pad = 0;
    while (m_devices.contains(pad))
        ++pad;
    m_devices[pad] =
        std::make_unique<Device>(Device{{controller, SDL_GameControllerClose}, instanceId});
    SDL_GameControllerSetPlayerIndex(controller, pad);
    schedule();
    Q_EMIT plugged(pad, QString::fromUtf8(SDL_GameControllerName(controller)));
}

void Gamepads::unplug(int pad)
{
    releaseAll(pad);
    m_devices.erase(pad);
    schedule();
    Q_EMIT unplugged(pad);
}

std::optional<int> Gamepads::padOf(int instanceId) const
{
    for (const auto &[pad, device] : m_devices) {
        if (device->instanceId == instanceId)
            return pad;
    }
    return std::nullopt;
}

void Gamepads::moveAxis(int pad, int axis, double value)
{
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        m_devices[pad]->stick.setX(value);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        m_devices[pad]->stick.setY(value);
    } else if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const bool isLeft = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        const PadPress press{pad, isLeft ? PadButton::LeftTrigger : PadButton::RightTrigger};
        setHeld(press, value > (m_held.contains(press) ? releasesAt : pressesAt));
    }
}

void Gamepads::followStick(int pad)
{
    using enum PadButton;
    const auto lean = [stick = m_devices[pad]->stick](PadButton direction) {
        return leanTowards(direction, stick);
    };
    for (const PadButton direction : {Up, Down, Left, Right}) {
        const PadPress press{pad, direction, true};
        if (m_held.contains(press) && lean(direction) > releasesAt)
            return;
        setHeld(press, false);
    }
    const PadButton furthest = std::ranges::max({Up, Down, Left, Right}, {}, lean);
    setHeld({pad, furthest, true}, lean(furthest) > pressesAt);
}

void Gamepads::setHeld(PadPress press, bool isHeld)
{
    if (press.button == PadButton::None || m_held.contains(press) == isHeld)
        return;
    if (isHeld) {
        m_held << press;
        Q_EMIT pressed(press);
    } else {
        m_held.removeOne(press);
        Q_EMIT released(press);
    }
}

void Gamepads::releaseAll(int pad)
{
    m_devices[pad]->stick = {};
    for (const PadPress press : QList(m_held)) {
        if (press.pad == pad)
            setHeld(press, false);
    }
}

QList<int> Gamepads::pads() const
{
    QList<int> numbers;
    for (const auto &[pad, device] : m_devices)
        numbers << pad;
    return numbers;
}

PadStyle Gamepads::styleOf(int pad) const
{
    switch (SDL_GameControllerGetType(m_devices.at(pad)->controller.get())) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PadStyle::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadStyle::Nintendo;
    default:
        return PadStyle::Xbox;
    }
}

QPointF Gamepads::stickOf(int pad) const
{
    const QPointF stick = m_devices.at(pad)->stick;
    const double length = std::hypot(stick.x(), stick.y());
    // Few sticks reach the very edge of their range.
    constexpr double fullLean = 0.95;
    const double share = std::min((length - deadZone) / (fullLean - deadZone), 1.0);
    return share > 0 ? stick * (share / length) : QPointF();
}

} // namespace gameverse
