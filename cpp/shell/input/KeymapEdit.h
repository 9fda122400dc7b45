// Changes to a keymap that leave it without conflicts.
#pragma once

#include "shell/input/ActionList.h"
#include "shell/input/Keymap.h"

#include <QList>

namespace gameverse {

enum class Device : std::uint8_t { Keyboard, Pad };

/// One of an action's keys, with the button that goes with it.
struct KeySlot {
    const ListedAction *action = nullptr;
    /// None stands for the keys that the action takes unlisted, as a search takes any letter.
    std::optional<std::size_t> index;

    /// All that have something to change, in the order of the list.
    static QList<KeySlot> changeable();

    QString title() const;
    const KeyBinding::Key &in(const Keymap &keymap) const;
    bool isFree(Device device) const;
    /// Whether it can have that key, or that button, when nothing else has it.
    bool admits(Device device, const KeyBinding::Key &wanted) const;

    bool operator==(const KeySlot &) const = default;
};

/// Gives it that key, or that button, whatever else has it.
void assign(Keymap &keymap, const KeySlot &slot, Device device, const KeyBinding::Key &wanted);

/// Whether a key that goes by its place is compared with those that go by what is printed.
enum class Layout : std::uint8_t { Ignored, Current };
/// The others that have its key, or its button, and can be live while it is.
QList<KeySlot> rivalsOf(const Keymap &keymap, const KeySlot &slot, Device device, Layout layout);

/// A slot takes a key or a button, and whatever had that gets the slot's old one. That may displace
/// others in turn, so the swap goes on until nothing conflicts.
struct KeySwap {
    KeySwap(Keymap before, const KeySlot &slot, Device device, const KeyBinding::Key &wanted);

    Keymap keymap;
    QList<KeySlot> rivals;    ///< Those that have what is wanted.
    QList<KeySlot> displaced; ///< All the others that change.
    bool isPossible = true;
};

} // namespace gameverse
