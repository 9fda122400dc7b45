// A text names a real-time game's control by its usual key, in braces: {W}, {Up} or {Space}.
#pragma once

#include <QString>

#include <functional>

namespace gameverse {

/// It is given what stands in the braces, and gives the key or the button that the player uses.
void useKeyNames(std::function<QString(const QString &usualKey)> nameOf);
/// Only the main thread may give it a text that names keys.
QString withKeyNames(QString text);

} // namespace gameverse
