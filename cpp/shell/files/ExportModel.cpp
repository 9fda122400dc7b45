#include "shell/files/ExportModel.h"

#include "shell/files/TypedPath.h"

namespace gameverse {

ExportModel::ExportModel(const Context &context, QObject *parent)
    : SaveModel(context.announcer, parent)
    , m_store(context.store)
{}

void ExportModel::hold(const QString &suggestedName, Writer writer)
{
    m_name = suggestedName;
    m_writer = std::move(writer);
}

QString ExportModel::suggestedPath() const
{
    return QDir::toNativeSeparators(documentsFolder().filePath(asFileName(m_name)));
}

void ExportModel::writeTo(const QString &path)
{
    m_store.run(
        this, [write = m_writer, path](Database &database) { return write(database, path); },
        [this, path](const QString &news) {
            Q_EMIT written(news.arg(QDir::toNativeSeparators(path)));
        },
        [this](const StorageError &error) { Q_EMIT refused(error.message()); });
}

} // namespace gameverse
