// The file's format, as the steps that build it. A released step is never edited.
#pragma once

#include "services/storage/Database.h"

namespace gameverse::schema {

inline constexpr int currentVersion = 6;
/// "GVAr". Files have it from version 5 on.
inline constexpr int applicationId = 0x47564172;

/// Takes the file from the version before to this one. Call it inside a transaction, with foreign
/// keys off.
void applyStep(Database &database, int version);

/// Whether the file has every table and column of that version.
bool matchesVersion(Database &database, int version);

} // namespace gameverse::schema
