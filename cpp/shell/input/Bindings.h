// The keymap that is in force, and whether a pad or the keyboard was used last.
#pragma once

#include "shell/input/Keymap.h"

#include <QObject>

namespace gameverse {

/// There is one for the whole program, as there is one language: any text may name a key.
class Bindings : public QObject {
    Q_OBJECT

public:
    static Bindings &current();

    const Keymap &keymap() const { return m_keymap; }
    void setKeymap(Keymap keymap);
    /// The style of the pad that was used last, unless a key, the mouse or a touch has come since.
    std::optional<PadStyle> padInUse() const
    {
        return m_isPadInUse ? std::optional(m_style) : std::nullopt;
    }
    void setPadInUse(std::optional<PadStyle> style);
    /// Of the last pad that was used at all.
    PadStyle padStyle() const { return m_style; }
    /// From now on, keys that go by their places are named as the layout in use prints them.
    void followLayout();

Q_SIGNALS:
    void changed();

private:
    Bindings() = default;

    Keymap m_keymap = defaultKeymap();
    PadStyle m_style = PadStyle::Xbox;
    bool m_isPadInUse = false;
};

inline const Keymap &keymap()
{
    return Bindings::current().keymap();
}

} // namespace gameverse
