// Saves the history of the profile whose statistics are open as a CSV file.
#pragma once

#include "SaveModel.h"
#include "StatisticsModel.h"

namespace gameverse {

class ExportModel : public SaveModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.csv")

public:
    ExportModel(Store &store, const StatisticsModel &source, QObject *parent = nullptr);

    QString suggestedPath() const override;

private:
    void writeTo(const QString &path) override;

    Store &m_store;
    const StatisticsModel &m_source;
};

} // namespace gameverse
