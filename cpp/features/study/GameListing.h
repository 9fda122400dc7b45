// The games of a PGN, PDN or SGF file, with a row for each.
#pragma once

#include "formats/GameFile.h"
#include "shell/models/TableRow.h"

#include <QCoreApplication>

namespace gameverse {

struct GameListing {
    Q_DECLARE_TR_FUNCTIONS(GameListing)

public:
    using Shared = std::shared_ptr<const GameListing>;

    QString name;
    QString problem; ///< Why there is no file.
    std::optional<GameFile> file;
    QList<TableRow> rows; ///< Of the games and the bad games, in the file's order.
    int badGames = 0;

    // These three are for a worker thread.
    static Shared read(const QString &path, const std::stop_token &stop);
    /// Of text that was pasted or dropped.
    static Shared ofText(const QString &name, const QString &text, const std::stop_token &stop);
    /// The same file again, if its encoding was in doubt.
    Shared inEncoding(const QString &encoding, const std::stop_token &stop) const;

    bool offersEncodings() const { return !m_bytes.empty(); }
    /// None for a bad game.
    std::optional<FiledGame> gameAt(int row) const;

private:
    static Shared of(const QString &name, std::string bytes, const QString &encoding,
                     const std::stop_token &stop);
    static TableRow rowOf(const FiledGame &game);
    static TableRow rowOf(const BadGame &game);

    std::string m_bytes;
    QList<GameFile::Place> m_places; ///< For each row.
};

} // namespace gameverse
