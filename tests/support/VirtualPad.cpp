#include "support/VirtualPad.h"

#include <QCoreApplication>

#include <SDL.h>

#include <stdexcept>

namespace gameverse::testing {
namespace {

SDL_GameControllerButton sdlButtonOf(PadButton button)
{
    // In the order of PadButton.
    constexpr std::array names{"",  "dpup",      "dpdown",     "dpleft",       "dpright",       "a",
                               "b", "x",         "y",          "leftshoulder", "rightshoulder", "",
                               "",  "leftstick", "rightstick", "back",         "start"};
    return SDL_GameControllerGetButtonFromString(names.at(static_cast<std::size_t>(button)));
}

void setAxis(int instanceId, SDL_GameControllerAxis axis, double value)
{
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(instanceId), axis,
                               static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
}

} // namespace

VirtualPad::VirtualPad(Gamepads &pads) : m_pads(pads)
{
    // No device has these numbers. SDL does not ask a virtual one for its own.
    qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0xffff/0xffff");
    pads.start();
    pads.poll();
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    if (index < 0)
        throw std::runtime_error(SDL_GetError());
    m_instanceId = SDL_JoystickGetDeviceInstanceID(index);
    // Once to open it, and once for SDL to learn where its axes rest.
    deliver();
    deliver();
}

VirtualPad::~VirtualPad()
{
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == m_instanceId)
            SDL_JoystickDetachVirtual(index);
    }
    deliver();
}

void VirtualPad::hold(PadButton button, bool isDown)
{
    if (button == PadButton::LeftTrigger || button == PadButton::RightTrigger)
        setAxis(m_instanceId,
                button == PadButton::LeftTrigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                 : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                isDown ? 1 : -1);
    else
        SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(m_instanceId), sdlButtonOf(button),
                                     isDown ? SDL_PRESSED : SDL_RELEASED);
    // No timer runs, or a slow computer would make a long press of a short one.
    m_pads.poll();
}

void VirtualPad::press(PadButton button, int times)
{
    for (int time = 0; time < times; ++time) {
        hold(button, true);
        hold(button, false);
        QCoreApplication::processEvents();
    }
}

void VirtualPad::lean(double x, double y)
{
    setAxis(m_instanceId, SDL_CONTROLLER_AXIS_LEFTX, x);
    setAxis(m_instanceId, SDL_CONTROLLER_AXIS_LEFTY, y);
    m_pads.poll();
}

void VirtualPad::deliver()
{
    m_pads.poll();
    QCoreApplication::processEvents();
}

} // namespace gameverse::testing
