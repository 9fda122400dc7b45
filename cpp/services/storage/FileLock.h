// Keeps a file to one running copy of the program, through FILE.lock beside it.
#pragma once

#include <QLockFile>

namespace gameverse {

/// A lock that was left behind names a process and a computer, which prove nothing: ids repeat in
/// containers, and files move. So every lock counts as stale at once. Qt then asks the system,
/// which lets it take over only a lock that no living process holds.
class FileLock {
public:
    explicit FileLock(const QString &path) : m_lock(path + ".lock")
    {
        m_lock.setStaleLockTime(freshFor);
    }

    [[nodiscard]] bool take() { return m_lock.tryLock(2 * freshFor); }
    /// Otherwise take() has failed because the folder cannot be written to.
    bool isHeldElsewhere() const { return m_lock.error() == QLockFile::LockFailedError; }

private:
    /// In milliseconds. Its maker needs a moment between creating the file and locking it.
    static constexpr int freshFor = 50;

    QLockFile m_lock;
};

} // namespace gameverse
