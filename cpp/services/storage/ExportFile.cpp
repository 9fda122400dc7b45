#include "services/storage/ExportFile.h"

#include <QDir>
#include <QRegularExpression>

namespace gameverse {

ExportFile::ExportFile(const Database &database, const QString &path)
    : m_path(vetted(database, path))
    , m_file(path)
{}

QString ExportFile::vetted(const Database &database, const QString &path)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(database.path()))
        throw StorageError(StorageError::Kind::Refused,
                           tr("%1 was not written: it is the data file itself.")
                               .arg(QDir::toNativeSeparators(path)));
    return path;
}

void ExportFile::writeRow(const QStringList &cells)
{
    if (!std::exchange(m_hasRows, true))
        write("\xEF\xBB\xBF");
    write(cells.join(u',').toUtf8() + "\r\n");
}

void ExportFile::commit()
{
    if (const QString problem = m_file.commit(); !problem.isEmpty())
        throw StorageError(
            StorageError::Kind::Refused,
            tr("%1 was not written: %2.").arg(QDir::toNativeSeparators(m_path), problem));
}

// A spreadsheet runs a cell that begins like a formula, even in quotes, unless ' comes first.
QString ExportFile::textCell(QString text)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@＝＋－＠]|[\t\r]))");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    if (text.contains(formula))
        text.prepend(u'\'');
    if (text.contains(needsQuotes))
        return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return text;
}

} // namespace gameverse
