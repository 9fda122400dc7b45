// The copy of an older file that is made before it is upgraded.
#pragma once

#include <QString>

namespace gameverse {

/// Has SQLite copy the database, and names the copy FILE.vN.bak once it has been checked. If a
/// different file has that name, the copy is numbered. The caller keeps other writers out
/// meanwhile. Throws StorageError, and then leaves no copy.
void backUp(const QString &path, int version);

} // namespace gameverse
