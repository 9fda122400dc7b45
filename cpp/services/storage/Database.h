// One connection to an SQLite file. Every failure is thrown as a StorageError that names the file.
#pragma once

#include "services/storage/StorageError.h"

#include <QCoreApplication>
#include <QVariant>

#include <functional>
#include <map>
#include <memory>

class QSqlError;
class QSqlQuery;

namespace gameverse {

/// It belongs to the thread that made it.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)
    Q_DISABLE_COPY_MOVE(Database)

public:
    enum class Access : std::uint8_t { ReadWrite, ReadOnly };

    explicit Database(QString path, Access access = Access::ReadWrite);
    ~Database();

    const QString &path() const { return m_path; }

    void run(const QString &sql, const QVariantList &values = {});
    /// For a statement that is run so often that preparing it each time would show.
    void runOften(const QString &sql, const QVariantList &values = {});
    /// Runs statements that each end in a semicolon and hold no other.
    void runScript(const QString &script);
    void forEachRow(const QString &sql, const QVariantList &values,
                    const std::function<void(const QSqlQuery &)> &visit);
    /// The first column of the first row, or an invalid value when there is no row.
    QVariant scalar(const QString &sql, const QVariantList &values = {});

    /// Does all of the work or none of it, with other writers kept out from the start. Inside
    /// another transaction, it is a part of that one.
    void transaction(const std::function<void()> &work);

    /// From now on, a transaction fails if another program has changed the file's version.
    void pinVersion() { m_pinnedVersion = version(); }
    int version() { return scalar("PRAGMA user_version").toInt(); }

    /// The error for a cause such as "is damaged", which has %1 where the file's name goes.
    StorageError fault(const QString &cause, const QString &detail = {}) const;

private:
    StorageError errorFor(const QSqlError &error) const;

    QString m_path;
    QString m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
    std::optional<int> m_pinnedVersion;
    bool m_isInTransaction = false;
};

} // namespace gameverse
