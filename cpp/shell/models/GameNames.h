// Names for the keys that history stores. A key that this build does not know is its own name.
#pragma once

#include "progress/Statistics.h"

#include <QCoreApplication>

namespace gameverse {

class GameNames {
    Q_DECLARE_TR_FUNCTIONS(GameNames)

public:
    /// The catalogue's games in library order, and then any others that have been played.
    static QStringList keysFor(const Statistics &statistics);

    /// The empty key stands for all games.
    static QString game(const QString &key);
    static QString variant(const QString &gameKey, const QString &key);
    /// Such as "komi 7.5", for a list of a game's terms.
    static QString komi(const std::string &points);
    static QString side(const QString &gameKey, const QString &key);
    static QString level(const QString &key);
    static QString format(const QString &key);
    static QString verdict(Verdict verdict);
};

} // namespace gameverse
