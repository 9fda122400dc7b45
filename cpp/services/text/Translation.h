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

/// The same news for the eye and for the ear, which differ in how a move is named.
struct Wording {
    QString shown;
    QString spoken;

    static Wording of(const std::vector<Message> &sentences);
    static Wording of(const QString &text) { return {text, text}; }
};

/// One paragraph of the sentences that are not empty.
QString paragraphOf(QStringList sentences);

} // namespace gameverse
