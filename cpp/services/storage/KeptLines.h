// Tells this copy's line of play from another copy's, when both continue one kept match.
#pragma once

#include "services/storage/Database.h"

#include <QHash>

namespace gameverse {

/// Whichever copy finds that the other has played on goes on under a new uid, and so overwrites
/// nothing. The rest of the program knows the match by its first uid throughout.
class KeptLines {
public:
    /// This copy takes the match up from that record.
    void takeUp(const QString &uid, const QString &record);

    /// Calls write, in a transaction, with the uid that this copy's line has in the file. The
    /// record is the one that it keeps, or is empty where the line ends. False, with no call,
    /// where the other copy has played on and this one has only let its clock run.
    bool change(Database &database, const QString &uid, const QString &record,
                const std::function<void(const QString &storedUid)> &write);

private:
    struct Line {
        QString storedUid;
        QString record; ///< As this copy last read or wrote it.
    };

    static bool isOvertaken(Database &database, const Line &line);

    QHash<QString, Line> m_lines;
};

} // namespace gameverse
