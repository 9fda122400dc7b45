// Reads the stored packs one at a time, and keeps the last. The list, the setup and the game all
// want the same pack, and a large one must not be in memory three times.
#pragma once

#include "core/Message.h"
#include "games/trivia/Pack.h"

#include <QDateTime>
#include <QString>

#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>
#include <variant>

namespace gameverse {

/// For worker threads, any number at once.
class PackCache {
public:
    using SharedPack = std::shared_ptr<const trivia::Pack>;

    /// Once it is stopped, the result is not to be used.
    std::variant<SharedPack, Refusal> read(const QString &path, const std::stop_token &stop);
    /// Why it failed, if it did.
    QString write(const QString &path, const SharedPack &pack);

private:
    /// Another copy of the program may replace the file.
    using Version = std::tuple<QString, QDateTime, qint64>;
    static Version versionOf(const QString &path);

    std::mutex m_mutex;
    std::condition_variable_any m_readingEnded;
    bool m_isReading = false;
    Version m_version;
    SharedPack m_pack;
};

} // namespace gameverse
