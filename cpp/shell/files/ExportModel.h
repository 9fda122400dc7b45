// Saves something from the data file as a file for other programs.
#pragma once

#include "services/storage/Store.h"
#include "shell/files/SaveModel.h"
#include "shell/models/Context.h"

namespace gameverse {

class ExportModel : public SaveModel {
    Q_OBJECT

public:
    /// It runs on the store's thread, and gives the news, with %1 where the path goes.
    using Writer = std::function<QString(Database &, const QString &path)>;

    ExportModel(const Context &context, QObject *parent);

    void hold(const QString &suggestedName, Writer writer);
    QString suggestedPath() const override;

private:
    void writeTo(const QString &path) override;

    Store &m_store;
    QString m_name;
    Writer m_writer;
};

} // namespace gameverse
