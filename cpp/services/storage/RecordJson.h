// A match record as the database holds it.
#pragma once

#include "match/Match.h"

#include <QString>

namespace gameverse {

QString toJson(const MatchRecord &record);
/// Its steps are not checked.
std::variant<MatchRecord, Refusal> recordFromJson(const QString &json);

/// The match that the text records, or the first thing wrong with it.
std::variant<Match, Refusal> matchFromJson(const QString &json);

} // namespace gameverse
