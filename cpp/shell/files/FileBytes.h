// Reads and writes whole files that the player has chosen.
#pragma once

#include "core/Message.h"

#include <QString>

#include <variant>

namespace gameverse {

std::variant<std::string, Refusal>
bytesOfFile(const QString &path, std::optional<Refusal> (*refusalOfSize)(std::uintmax_t));

/// Replaces the file whole, or not at all. Why it failed, if it did.
QString writeFile(const QString &path, const QByteArray &bytes);

} // namespace gameverse
