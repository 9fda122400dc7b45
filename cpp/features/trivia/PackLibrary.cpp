#include "features/trivia/PackLibrary.h"

#include "games/trivia/Bank.h"
#include "services/storage/DataPlace.h"
#include "services/system/PrivateFiles.h"
#include "services/text/Translation.h"

#include <QCoreApplication>

namespace gameverse {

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
    return [name, path = pathOf(name), cache = m_cache,
            isThere = names().contains(name)](const std::stop_token &stop) -> Loaded {
        if (!isThere)
            return {.problem = tr("The pack %1 has been removed.").arg(name)};
        const auto pack = cache->read(path, stop);
        if (const auto *refusal = std::get_if<Refusal>(&pack))
            return {
                .problem =
                    tr("The pack %1 cannot be used. %2").arg(name, translated(refusal->reason))};
        return {std::get<PackCache::SharedPack>(pack)};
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
        const QString problem = m_cache->write(path, pack);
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
