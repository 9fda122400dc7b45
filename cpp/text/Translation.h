// Turns the engines' messages into text in the player's language.
#pragma once

#include "core/Message.h"

#include <QString>
#include <QStringList>

#include <string_view>

namespace gameverse {

QString toQString(std::string_view utf8);

QString translated(const Message &message);
QStringList translated(const std::vector<Message> &messages);

/// One paragraph of the sentences that are not empty.
QString paragraphOf(QStringList sentences);

} // namespace gameverse
