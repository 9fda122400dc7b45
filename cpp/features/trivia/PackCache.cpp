#include "features/trivia/PackCache.h"

#include "formats/FileSize.h"
#include "formats/packs/QuestionPack.h"
#include "shell/files/FileBytes.h"

#include <QFileInfo>

namespace gameverse {
namespace {

/// UTF-8 and the columns that are filled in can make a pack larger than the file that it came from.
std::optional<Refusal> refusalOfStoredSize(std::uintmax_t bytes)
{
    return formats::refusalOfSize(bytes, 5 * largestQuestionPack);
}

std::variant<PackCache::SharedPack, Refusal> packAt(const QString &path,
                                                    const std::stop_token &stop)
{
    const auto bytes = bytesOfFile(path, refusalOfStoredSize);
    if (const auto *refusal = std::get_if<Refusal>(&bytes))
        return *refusal;
    auto read = readQuestionPack(std::get<std::string>(bytes), {.decodesEntities = false}, stop);
    if (const auto *refusal = std::get_if<Refusal>(&read))
        return *refusal;
    auto &reading = std::get<PackReading>(read);
    if (!reading.faults.empty())
        return Refusal{reading.faults.front()};
    return std::make_shared<const trivia::Pack>(std::move(reading.pack));
}

} // namespace

PackCache::Version PackCache::versionOf(const QString &path)
{
    const QFileInfo file(path);
    return {path, file.lastModified(), file.size()};
}

std::variant<PackCache::SharedPack, Refusal> PackCache::read(const QString &path,
                                                             const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    // A screen that closes waits for its worker, which must therefore not wait for another's.
    if (!m_readingEnded.wait(lock, stop, [this] { return !m_isReading; }))
        return Refusal();
    const Version version = versionOf(path);
    if (m_pack && version == m_version)
        return m_pack;
    m_pack.reset();
    m_isReading = true;
    lock.unlock();
    auto read = packAt(path, stop);
    lock.lock();
    if (const auto *pack = std::get_if<SharedPack>(&read);
        pack != nullptr && !stop.stop_requested()) {
        m_version = version;
        m_pack = *pack;
    }
    m_isReading = false;
    m_readingEnded.notify_all();
    return read;
}

QString PackCache::write(const QString &path, const SharedPack &pack)
{
    const std::string text = questionPackAsCsv(*pack);
    QString problem = writeFile(path, QByteArray::fromRawData(text.data(), std::ssize(text)));
    if (problem.isEmpty()) {
        const std::lock_guard lock(m_mutex);
        m_version = versionOf(path);
        m_pack = pack;
    }
    return problem;
}

} // namespace gameverse
