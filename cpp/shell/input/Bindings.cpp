#include "shell/input/Bindings.h"

#include "shell/input/KeyPlaces.h"

namespace gameverse {

Bindings &Bindings::current()
{
    static Bindings bindings;
    return bindings;
}

void Bindings::setKeymap(Keymap keymap)
{
    m_keymap = std::move(keymap);
    Q_EMIT changed();
}

void Bindings::setPadInUse(std::optional<PadStyle> style)
{
    if (style == padInUse())
        return;
    m_isPadInUse = style.has_value();
    m_style = style.value_or(m_style);
    Q_EMIT changed();
}

void Bindings::followLayout()
{
    readLayout();
    Q_EMIT changed();
}

} // namespace gameverse
