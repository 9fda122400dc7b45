// The tables of a referee's file, and the steps from each version of them to the next.
#pragma once

#include "services/storage/Database.h"

namespace gameverse::referee_schema {

inline constexpr int currentVersion = 2;
/// "GVAs".
inline constexpr int applicationId = 0x47564173;

/// From a blank file or an earlier version, in one transaction.
void upgrade(Database &database);

} // namespace gameverse::referee_schema
