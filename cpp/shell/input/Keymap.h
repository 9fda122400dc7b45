// The keys and the pad buttons of every action, by its name.
#pragma once

#include "core/Message.h"
#include "services/pads/PadButton.h"

#include <QKeySequence>

#include <map>

class QKeyEvent;

namespace gameverse {

struct KeyBinding {
    struct Key {
        QKeyCombination combination; ///< Unknown for a button that has no key.
        int step = 0; ///< Tells the keys of one action apart: a direction, or an index.
        PadButton pad = PadButton::None;
        bool isPlace = false; ///< It is the key at that place, whatever the layout prints there.

        bool hasKey() const { return combination.key() != Qt::Key_unknown; }
        bool operator==(const Key &) const = default;
    };

    Message label; ///< Without one, the keys' own names are listed.
    std::vector<Key> keys;
    bool repeats = false;
    /// The system's own keys for this command work as well.
    QKeySequence::StandardKey standard = QKeySequence::UnknownKey;
    /// For keys that go by what they type, or by where they are.
    std::function<bool(const QKeyEvent &)> takes;
    /// Otherwise what a key types counts as the Latin letter at its place.
    bool takesAnyScript = false;
    Message padLabel; ///< Without one, the buttons' own names are listed.

    /// None unless the key is one of these.
    std::optional<int> stepOf(const QKeyEvent &event) const;
};

using Keymap = std::map<QString, KeyBinding>;

/// As the program comes. keymap() has the player's changes too.
const Keymap &defaultKeymap();

bool typesText(const QKeyEvent &event);
/// As a keymap has it.
QKeyCombination combinationOf(const QKeyEvent &event);

/// The modifiers that make no difference to a key unless an action names them: Shift that is still
/// down from a capital, and Ctrl with Home, End, Left or Right.
Qt::KeyboardModifiers idleModifiers(Qt::Key key);

} // namespace gameverse
