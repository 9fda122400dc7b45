// Helpers for the suites that work on data files.
#pragma once

#include "services/storage/DataFile.h"
#include "services/storage/MatchRepository.h"

#include <QTemporaryDir>

namespace gameverse::testing {

/// A data file's place in a temporary folder, on a path with spaces and non-ASCII letters.
class ScratchFile {
public:
    ScratchFile();
    /// Starts as a copy of a file of that version: the earlier program's, from 1 to 4, or ours.
    explicit ScratchFile(int version);

    const QString &path() const { return m_path; }
    QString sibling(const QString &name) const;
    QStringList filesInFolder() const;

private:
    QTemporaryDir m_folder;
    QString m_path;
};

QString oldFile(int version);
QByteArray bytesOf(const QString &path);
void writeBytes(const QString &path, const QByteArray &bytes, qint64 at = 0);

/// Each row as one text, with bars between its values.
QStringList rowsOf(Database &database, const QString &sql);

/// The version, the tables and indexes, and every row.
QStringList contentsOf(const QString &path);

/// Every row as version 5 had it, wherever a later version keeps it.
QStringList releasedRowsOf(const QString &path);

/// The message of the StorageError that the work throws, or nothing.
QString failureOf(const std::function<void()> &work);

StoredMatch finishedMatch(const QString &gameKey, Verdict verdict, qint64 completedAt = 1000);

} // namespace gameverse::testing
