// Asks the system what the player's keyboard layout prints on its keys, which Qt does not tell.
#pragma once

#include <QHash>
#include <QString>

namespace gameverse {

/// By a PC keyboard's scan codes. It lacks any key, or all, that the system does not name.
QHash<quint32, QString> printedOnKeys(const QList<quint32> &scanCodes);

} // namespace gameverse
