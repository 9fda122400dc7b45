// The player's seats at network games, a file each, so that a restart can take them again.
#pragma once

#include "services/storage/FileLock.h"
#include "services/storage/ProfileRepository.h"

#include <QDir>
#include <QUrl>

namespace gameverse {

struct KeptSeat {
    QString uid;
    QUrl address;
    QString token;
    bool isHosted = false;  ///< The referee at that address is this program's own.
    bool isGivenUp = false; ///< The referee could not be reached, but may have a result.
    std::optional<Profile> owner;
    bool isAnnounced = false; ///< The local network is told of its game while that waits.
};

/// A copy of the program holds one seat at most, and no other copy can take that one.
class SeatFolder {
    Q_DECLARE_TR_FUNCTIONS(SeatFolder)

public:
    /// The folder is made only when a seat is kept. Beside a file in memory, nothing is kept.
    void placeBeside(const QString &dataFile);
    /// Where a hosted game is kept.
    QString refereePath() const;

    const std::optional<KeptSeat> &held() const { return m_held; }
    /// Holds the first free seat that is wanted. False if there is none.
    bool take(const std::function<bool(const KeptSeat &)> &isWanted);
    /// Holds the seat, even if it cannot be written.
    void keep(const KeptSeat &seat);
    /// Lets go of the seat. It stays in the folder.
    void release();
    void forget();

    /// What has gone wrong since this was last called.
    QString takeProblem() { return std::exchange(m_problem, {}); }

private:
    QString pathOf(const QString &uid) const;
    bool lock(const QString &uid);
    std::optional<KeptSeat> read(const QFileInfo &file);

    QString m_folder;
    std::optional<KeptSeat> m_held;
    std::optional<FileLock> m_lock;
    QString m_problem;
};

} // namespace gameverse
