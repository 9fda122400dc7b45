// A server's tournament as its file holds it.
#pragma once

#include "online/OnlineTournament.h"

#include <QString>

namespace gameverse {

QString toJson(const OnlineTournament &tournament);
/// None if no server can have written that.
std::optional<OnlineTournament> onlineTournamentFromJson(const QString &json);

} // namespace gameverse
