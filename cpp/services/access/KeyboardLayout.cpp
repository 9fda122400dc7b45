#include "services/access/KeyboardLayout.h"

#include <QGuiApplication>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_LINUX)
#include <memory>

#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon-x11.h>
#endif

namespace gameverse {
namespace {

/// It gives 0 for a key without a character.
using Layout = std::function<char32_t(quint32 scanCode)>;

#if defined(Q_OS_WIN)

Layout currentLayout()
{
    return [](quint32 scanCode) {
        // Mapping to a character would give a Latin letter whatever the layout.
        constexpr UINT keepDeadKeyState = 4;
        const std::array<BYTE, 256> noneHeld{};
        std::array<wchar_t, 4> typed{};
        ToUnicode(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), scanCode, noneHeld.data(),
                  typed.data(), 4, keepDeadKeyState);
        return char32_t{typed[0]};
    };
}

#elif defined(Q_OS_LINUX)

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object *)>;

xkb_state *stateUnderX11(xkb_context *context)
{
    xcb_connection_t *connection =
        qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    const int32_t device = xkb_x11_get_core_keyboard_device_id(connection);
    const Owned<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context, connection, device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    return keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, device) : nullptr;
}

/// Qt keeps its keymap to itself, but the compositor sends one to any connection that asks for a
/// keyboard. Which of several layouts is in use it tells only a window, so this takes the first.
struct WaylandKeymap {
    static void noteGlobal(void *self, wl_registry *registry, uint32_t name, const char *interface,
                           uint32_t /*version*/)
    {
        static constexpr wl_seat_listener listener{.capabilities = noteCapabilities};
        auto &found = *static_cast<WaylandKeymap *>(self);
        if (found.seat || qstrcmp(interface, wl_seat_interface.name) != 0)
            return;
        found.seat.reset(
            static_cast<wl_seat *>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
        wl_seat_add_listener(found.seat.get(), &listener, self);
    }

    static void noteCapabilities(void *self, wl_seat *seat, uint32_t capabilities)
    {
        static constexpr wl_keyboard_listener listener{.keymap = noteKeymap,
                                                       .modifiers = [](auto...) {}};
        auto &found = *static_cast<WaylandKeymap *>(self);
        if (found.keyboard || (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0)
            return;
        found.keyboard.reset(wl_seat_get_keyboard(seat));
        wl_keyboard_add_listener(found.keyboard.get(), &listener, self);
    }

    static void noteKeymap(void *self, wl_keyboard * /*keyboard*/, uint32_t /*format*/,
                           int32_t file, uint32_t size)
    {
        void *text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
        if (text != MAP_FAILED) { // NOLINT(performance-no-int-to-ptr)
            static_cast<WaylandKeymap *>(self)->text =
                QByteArray(static_cast<const char *>(text), size);
            munmap(text, size);
        }
        close(file);
    }

    Owned<wl_seat> seat{nullptr, wl_seat_destroy};
    Owned<wl_keyboard> keyboard{nullptr, wl_keyboard_destroy};
    QByteArray text;
};

xkb_state *stateUnderWayland(xkb_context *context)
{
    const Owned<wl_display> display(wl_display_connect(nullptr), wl_display_disconnect);
    if (!display)
        return nullptr;
    const Owned<wl_registry> registry(wl_display_get_registry(display.get()), wl_registry_destroy);
    static constexpr wl_registry_listener listener{WaylandKeymap::noteGlobal, [](auto...) {}};
    WaylandKeymap found;
    wl_registry_add_listener(registry.get(), &listener, &found);
    // One each for the seat, its keyboard and the keymap.
    for (int trip = 0; trip < 3; ++trip)
        wl_display_roundtrip(display.get());
    if (found.text.isEmpty())
        return nullptr;
    const Owned<xkb_keymap> keymap(xkb_keymap_new_from_string(context, found.text.constData(),
                                                              XKB_KEYMAP_FORMAT_TEXT_V1,
                                                              XKB_KEYMAP_COMPILE_NO_FLAGS),
                                   xkb_keymap_unref);
    return keymap ? xkb_state_new(keymap.get()) : nullptr;
}

Layout currentLayout()
{
    const QString platform = QGuiApplication::platformName();
    if (platform != "xcb" && !platform.startsWith("wayland"))
        return {};
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                     xkb_context_unref);
    const std::shared_ptr<xkb_state> state(platform == "xcb" ? stateUnderX11(context.get())
                                                             : stateUnderWayland(context.get()),
                                           xkb_state_unref);
    if (!state)
        return {};
    // A Shift that is held as the question is asked must not count.
    xkb_state_update_mask(state.get(), 0, 0, 0, 0, 0,
                          xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE));
    return [state](quint32 scanCode) {
        return char32_t{xkb_state_key_get_utf32(state.get(), scanCode + 8)};
    };
}

#else

Layout currentLayout()
{
    return {};
}

#endif

} // namespace

QHash<quint32, QString> printedOnKeys(const QList<quint32> &scanCodes)
{
    QHash<quint32, QString> names;
    const Layout layout = currentLayout();
    for (const quint32 scanCode : scanCodes) {
        if (const char32_t character = layout ? layout(scanCode) : 0; QChar::isPrint(character))
            names[scanCode] = QString::fromUcs4(&character, 1).toUpper();
    }
    return names;
}

} // namespace gameverse
