// A file for other programs that the player has asked for.
#pragma once

#include "services/storage/Database.h"
#include "services/storage/SafeFile.h"

namespace gameverse {

/// Written whole or not at all, and never over the data file. A failure is a StorageError.
class ExportFile {
    Q_DECLARE_TR_FUNCTIONS(ExportFile)

public:
    ExportFile(const Database &database, const QString &path);

    void write(const QByteArray &bytes) { m_file.write(bytes); }
    /// A line of CSV. The first gets the byte-order mark that makes Excel read it as UTF-8.
    void writeRow(const QStringList &cells);
    void commit();

    /// Text as a cell that a spreadsheet will neither split nor run.
    static QString textCell(QString text);

private:
    static QString vetted(const Database &database, const QString &path);

    QString m_path;
    SafeFile m_file;
    bool m_hasRows = false;
};

} // namespace gameverse
