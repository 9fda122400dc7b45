#include "features/trivia/PackLibrary.h"

#include "formats/FileSize.h"
#include "formats/packs/QuestionPack.h"
#include "games/trivia/Bank.h"
#include "services/storage/DataPlace.h"
#include "services/system/PrivateFiles.h"
#include "services/text/Translation.h"
#include "shell/files/FileBytes.h"

#include <QCoreApplication>

namespace gameverse {
namespace {

/// UTF-8 and the columns that are filled in can make a pack larger than the file that it came from.
std::optional<Refusal> refusalOfStoredSize(std::uintmax_t bytes)
{
    return formats::refusalOfSize(bytes, 5 * largestQuestionPack);
}

std::variant<trivia::Pack, Refusal> packAt(const QString &path, const std::stop_token &stop)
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
    return std::move(reading.pack);
}

} // namespace

std::shared_ptr<const trivia::Pack> PackLibrary::builtIn()
{
    return std::make_shared<const trivia::Pack>(trivia::bank());
}

void PackLibrary::placeBeside(const QString &dataFile)
{
    m_temporary.reset();
    m_folder = dataFile.isEmpty() ? QString() : DataPlace::folderBeside(dataFile, ".packs");
}

QStringList PackLibrary::names() const
{
    QStringList names;
    if (m_folder.isEmpty())
        return names;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({"?*.csv"}, QDir::Files | QDir::Hidden | QDir::CaseSensitive,
                                      QDir::Name | QDir::IgnoreCase))
        names << file.completeBaseName();
    return names;
}

PackLibrary::Loader PackLibrary::loaderOf(const QString &name) const
{
    return [name, path = pathOf(name),
            isThere = names().contains(name)](const std::stop_token &stop) -> Loaded {
        if (!isThere)
            return {.problem = tr("The pack %1 has been removed.").arg(name)};
        auto pack = packAt(path, stop);
        if (const auto *refusal = std::get_if<Refusal>(&pack))
            return {
                .problem =
                    tr("The pack %1 cannot be used. %2").arg(name, translated(refusal->reason))};
        return {std::make_shared<const trivia::Pack>(std::get<trivia::Pack>(std::move(pack)))};
    };
}

void PackLibrary::add(const QString &name, std::shared_ptr<const trivia::Pack> pack,
                      const std::function<void(const QString &)> &done)
{
    if (m_folder.isEmpty())
        m_folder = m_temporary.emplace().path();
    makePrivateFolder(m_folder);
    m_writing.start([this, name, done, path = pathOf(name), pack = std::move(pack)](
                        const std::stop_token &, const BackgroundWork::Post &post) {
        const std::string text = questionPackAsCsv(*pack);
        const QString problem =
            writeFile(path, QByteArray::fromRawData(text.data(), std::ssize(text)));
        post([this, name, done, problem] {
            if (problem.isEmpty()) {
                Q_EMIT changed();
                Q_EMIT added(name);
            }
            done(problem);
        });
    });
}

QString PackLibrary::remove(const QString &name)
{
    QFile file(pathOf(name));
    const bool isRemoved = file.remove();
    Q_EMIT changed();
    if (isRemoved)
        return {};
    return QCoreApplication::translate("Files", "%1 could not be removed: %2.")
        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString());
}

// A name from a damaged saved game must not lead out of the folder.
QString PackLibrary::pathOf(const QString &name) const
{
    return m_folder + '/' + QString(name).replace('/', '_') + ".csv";
}

} // namespace gameverse
