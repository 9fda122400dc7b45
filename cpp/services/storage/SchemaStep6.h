// Version 6 of the format: every player's side of a match, ratings, tournaments and study.
#pragma once

#include <QString>

namespace gameverse::schema {

QString step6();

} // namespace gameverse::schema
