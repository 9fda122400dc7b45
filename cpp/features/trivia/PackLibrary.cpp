#include "features/trivia/PackLibrary.h"

#include "games/trivia/Bank.h"
#include "services/storage/DataPlace.h"
#include "services/system/PrivateFiles.h"
#include "services/text/Translation.h"
#include "shell/files/FileBytes.h"

#include <QCoreApplication>

namespace gameverse {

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

std::variant<trivia::Pack, PackFaults> PackLibrary::read(const QString &name) const
{
    const auto bytes = bytesOfFile(pathOf(name), refusalOfPackSize);
    if (const auto *refusal = std::get_if<Refusal>(&bytes))
        return PackFaults{{refusal->reason}};
    return readQuestionPack(std::get<std::string>(bytes));
}

std::variant<std::shared_ptr<const trivia::Pack>, QString>
PackLibrary::load(const QString &name) const
{
    if (name.isEmpty())
        return std::make_shared<const trivia::Pack>(trivia::bank());
    if (!names().contains(name))
        return tr("The pack %1 has been removed.").arg(name);
    auto reading = read(name);
    if (const auto *faults = std::get_if<PackFaults>(&reading))
        return tr("The pack %1 cannot be used. %2").arg(name, translated(faults->causes.front()));
    return std::make_shared<const trivia::Pack>(std::get<trivia::Pack>(std::move(reading)));
}

QString PackLibrary::add(const QString &name, const std::string &bytes)
{
    if (m_folder.isEmpty())
        m_folder = m_temporary.emplace().path();
    makePrivateFolder(m_folder);
    QString problem = writeFile(pathOf(name), QByteArray::fromStdString(bytes));
    if (problem.isEmpty()) {
        Q_EMIT changed();
        Q_EMIT added(name);
    }
    return problem;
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
