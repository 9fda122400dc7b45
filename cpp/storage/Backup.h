// The copy of an older file that is made before it is upgraded.
#pragma once

#include <QFile>

namespace gameverse {

/// Copies the open file to FILE.vN.bak. A different file of that name is kept, and the copy is
/// numbered instead. Throws StorageError.
void backUp(QFile &original, int version);

} // namespace gameverse
