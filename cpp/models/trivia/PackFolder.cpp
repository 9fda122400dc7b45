#include "PackFolder.h"

#include "DataPlace.h"
#include "FileBytes.h"
#include "PrivateFiles.h"

#include <QCoreApplication>

namespace gameverse {

void PackFolder::placeBeside(const QString &dataFile)
{
    m_temporary.reset();
    m_folder = dataFile.isEmpty() ? QString() : DataPlace::folderBeside(dataFile, ".packs");
}

QStringList PackFolder::names() const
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

std::variant<trivia::Pack, PackFaults> PackFolder::read(const QString &name) const
{
    const auto bytes = bytesOfFile(pathOf(name), refusalOfPackSize);
    if (const auto *refusal = std::get_if<Refusal>(&bytes))
        return PackFaults{{refusal->reason}};
    return readQuestionPack(std::get<std::string>(bytes));
}

QString PackFolder::add(const QString &name, const std::string &bytes)
{
    if (m_folder.isEmpty())
        m_folder = m_temporary.emplace().path();
    makePrivateFolder(m_folder);
    return writeFile(pathOf(name), QByteArray::fromStdString(bytes));
}

QString PackFolder::remove(const QString &name)
{
    QFile file(pathOf(name));
    if (file.remove())
        return {};
    return QCoreApplication::translate("Files", "%1 could not be removed: %2.")
        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString());
}

// A name from a damaged saved game must not lead out of the folder.
QString PackFolder::pathOf(const QString &name) const
{
    return m_folder + '/' + QString(name).replace('/', '_') + ".csv";
}

} // namespace gameverse
