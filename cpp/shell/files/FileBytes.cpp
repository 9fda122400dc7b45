#include "shell/files/FileBytes.h"

#include "services/storage/SafeFile.h"

#include <QCoreApplication>
#include <QDir>

namespace gameverse {

std::variant<std::string, Refusal>
bytesOfFile(const QString &path, std::optional<Refusal> (*refusalOfSize)(std::uintmax_t))
{
    const QFileInfo entry(path);
    if (!entry.isFile())
        return Refusal{phrase("Files", "It is not an ordinary file.")};
    if (const auto refusal = refusalOfSize(static_cast<std::uintmax_t>(entry.size())))
        return *refusal;
    QFile file(path);
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) ? file.read(entry.size()) : QByteArray();
    if (file.error() != QFile::NoError)
        return Refusal{
            phrase("Files", "It cannot be read: %1.").with(file.errorString().toStdString())};
    return bytes.toStdString();
}

QString writeFile(const QString &path, const QByteArray &bytes)
{
    SafeFile file(path);
    file.write(bytes);
    const QString problem = file.commit();
    if (problem.isEmpty())
        return {};
    return QCoreApplication::translate("Files", "%1 could not be written: %2.")
        .arg(QDir::toNativeSeparators(path), problem);
}

} // namespace gameverse
