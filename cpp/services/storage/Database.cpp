#include "services/storage/Database.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace gameverse {
namespace {

/// SQLite's primary result codes.
enum ResultCode { Busy = 5, Locked = 6, ReadOnly = 8, Corrupt = 11, Full = 13, NotADatabase = 26 };

/// Qt would store a null string as NULL.
QVariant storable(const QVariant &value)
{
    const bool isNullText = value.typeId() == QMetaType::QString && value.toString().isNull();
    return isNullText ? QVariant(QStringLiteral("")) : value;
}

} // namespace

Database::Database(QString path, Access access)
    : m_path(std::move(path))
    , m_connection(QUuid::createUuid().toString())
{
    QSqlError error;
    {
        QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connection);
        connection.setDatabaseName(m_path);
        connection.setConnectOptions(
            QStringLiteral("QSQLITE_BUSY_TIMEOUT=2000")
            + (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
        if (connection.open())
            return;
        error = connection.lastError();
    }
    QSqlDatabase::removeDatabase(m_connection);
    throw fault(tr("%1 cannot be opened: %2."), error.databaseText());
}

Database::~Database()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

void Database::run(const QString &sql, const QVariantList &values)
{
    forEachRow(sql, values, [](const QSqlQuery &) {});
}

void Database::runOften(const QString &sql, const QVariantList &values)
{
    std::unique_ptr<QSqlQuery> query = std::move(m_prepared[sql]);
    if (!query) {
        query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection, false));
        if (!query->prepare(sql))
            throw errorFor(query->lastError());
    }
    for (int place = 0; place < values.size(); ++place)
        query->bindValue(place, storable(values[place]));
    if (!query->exec())
        throw errorFor(query->lastError());
    m_prepared[sql] = std::move(query);
}

void Database::runScript(const QString &script)
{
    for (const QString &statement : script.trimmed().split(u';', Qt::SkipEmptyParts))
        run(statement.trimmed());
}

void Database::forEachRow(const QString &sql, const QVariantList &values,
                          const std::function<void(const QSqlQuery &)> &visit)
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant &value : values)
            query.addBindValue(storable(value));
        query.exec();
    }
    while (query.next())
        visit(query);
    if (query.lastError().isValid())
        throw errorFor(query.lastError());
}

QVariant Database::scalar(const QString &sql, const QVariantList &values)
{
    QVariant first;
    forEachRow(sql, values, [&](const QSqlQuery &row) {
        if (row.at() == 0)
            first = row.value(0);
    });
    return first;
}

void Database::transaction(const std::function<void()> &work)
{
    if (m_isInTransaction) {
        work();
        return;
    }
    runOften("BEGIN IMMEDIATE");
    const QScopedValueRollback inside(m_isInTransaction, true);
    try {
        if (m_pinnedVersion && version() != *m_pinnedVersion)
            throw fault(tr("%1 has been changed to another version by another program."));
        work();
        runOften("COMMIT");
    } catch (...) {
        // After some errors SQLite has rolled back already, so this may fail harmlessly.
        QSqlDatabase::database(m_connection, false).rollback();
        throw;
    }
}

StorageError Database::fault(const QString &cause, const QString &detail) const
{
    const QString name = QDir::toNativeSeparators(m_path);
    return {StorageError::Kind::File, detail.isNull() ? cause.arg(name) : cause.arg(name, detail)};
}

StorageError Database::errorFor(const QSqlError &error) const
{
    switch (error.nativeErrorCode().toUInt() & 0xFFU) {
    case Busy:
    case Locked:
        return {StorageError::Kind::Locked,
                fault(tr("%1 is locked by another program.")).message()};
    case ReadOnly:
        return fault(tr("%1 or its folder is read-only."));
    case Full:
        return fault(tr("The disk that holds %1 is full."));
    case Corrupt:
        return {StorageError::Kind::Damaged, fault(tr("%1 is damaged.")).message()};
    case NotADatabase:
        return fault(tr("%1 is not a database."));
    default:
        return fault(tr("%1 cannot be used: %2."), error.text());
    }
}

} // namespace gameverse
