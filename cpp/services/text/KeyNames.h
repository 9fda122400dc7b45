// A text names a key that goes by its place as {W}: by the letter that is there on a QWERTY
// keyboard.
#pragma once

#include <QHash>
#include <QString>

namespace gameverse {

/// What the player's keyboard prints, by QWERTY letter. A key that is missing keeps that letter.
void useKeyNames(const QHash<char, QString> &names);
/// Only the main thread may give it a text that names keys.
QString withKeyNames(QString text);

} // namespace gameverse
