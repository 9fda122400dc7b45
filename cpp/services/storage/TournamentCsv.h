// A tournament's standings and games as a file for spreadsheets.
#pragma once

#include "services/storage/Database.h"

namespace gameverse {

/// Writes the whole file or leaves the path as it was. Throws StorageError.
void exportTournament(Database &database, const QString &uid, const QString &path);

} // namespace gameverse
