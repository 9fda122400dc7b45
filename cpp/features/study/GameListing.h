// The games of a PGN, PDN or SGF file, with a row for each.
#pragma once

#include "formats/GameFile.h"
#include "shell/models/TableRow.h"

#include <QCoreApplication>

namespace gameverse {

struct GameListing {
    Q_DECLARE_TR_FUNCTIONS(GameListing)

public:
    QString name;
    GameFile file;
    QList<TableRow> rows;           ///< Of the games and the bad games, in the file's order.
    QList<const FiledGame *> games; ///< For each row: none for a bad game.
    QString problem;

    /// For a worker thread.
    static std::shared_ptr<const GameListing> read(const QString &path,
                                                   const std::stop_token &stop);

private:
    static TableRow rowOf(const FiledGame &game);
    static TableRow rowOf(const BadGame &game);
};

} // namespace gameverse
