// A match record as the database holds it.
#pragma once

#include "match/MatchRecord.h"

#include <QString>

namespace gameverse {

QString toJson(const MatchRecord &record);

} // namespace gameverse
