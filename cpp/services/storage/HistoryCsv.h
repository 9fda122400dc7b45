// A profile's history as a file for spreadsheets.
#pragma once

#include "services/storage/ProfileRepository.h"

namespace gameverse {

/// Writes the whole file or leaves the path as it was, and returns the number of matches.
/// Throws StorageError.
int exportHistory(Database &database, const Profile &profile, const QString &path);

} // namespace gameverse
