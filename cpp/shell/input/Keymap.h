// The keys and the pad buttons of every action, by its name.
#pragma once

#include "core/Message.h"

#include <QKeySequence>

#include <map>

class QKeyEvent;

namespace gameverse {

/// A pad's buttons go by their places, as their letters differ from one maker to the next.
enum class PadButton : std::uint8_t {
    None,
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Select,
};

struct KeyBinding {
    struct Key {
        QKeyCombination combination;
        int step = 0; ///< Tells the keys of one action apart: a direction, or an index.
        PadButton pad = PadButton::None;
    };

    Message label;
    std::vector<Key> keys;
    bool repeats = false;
    /// The system's own keys for this command work as well.
    QKeySequence::StandardKey standard = QKeySequence::UnknownKey;
    /// For keys that go by what they type, or by where they are.
    std::function<bool(const QKeyEvent &)> takes;

    /// None unless the key is one of these.
    std::optional<int> stepOf(const QKeyEvent &event) const;
};

bool typesText(const QKeyEvent &event);

const std::map<QString, KeyBinding> &keymap();

/// The modifiers that make no difference to a key unless an action names them: Shift that is still
/// down from a capital, and Ctrl with Home, End, Left or Right.
Qt::KeyboardModifiers idleModifiers(Qt::Key key);

} // namespace gameverse
