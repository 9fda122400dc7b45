// Where a database and the folders beside it go, and who may read them.
#pragma once

#include <QCoreApplication>

namespace gameverse {

class DataPlace {
    Q_DECLARE_TR_FUNCTIONS(DataPlace)

public:
    /// A path for data that lasts only as long as its connection.
    static constexpr QLatin1String inMemory{":memory:"};

    static QString defaultPath(const QString &name = "gameverse.db");

    /// Makes the folder and an empty file, both private. Throws StorageError for a path at which no
    /// database can be, or be trusted.
    static void prepare(const QString &path);
    /// For a database that has proved to be ours: it, its logs and its backups. One that
    /// others may write to is being shared on purpose, and is left so.
    static void makePrivate(const QString &path);
    /// The folder with that ending, or none beside a file that is in memory or cannot be trusted.
    static QString folderBeside(const QString &path, const QString &ending);
};

} // namespace gameverse
