// Saves the history of the profile whose statistics are open as a CSV file.
#pragma once

#include "StatisticsModel.h"

namespace gameverse {

class ExportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.csv")

public:
    ExportModel(Store &store, const StatisticsModel &source, QObject *parent = nullptr);

    Q_INVOKABLE QString suggestedPath() const;
    /// Ends in one of the three signals.
    Q_INVOKABLE void write(const QString &typedPath, bool mayReplace);

Q_SIGNALS:
    void written(const QString &news);
    void alreadyExists();
    void refused(const QString &reason);

private:
    Store &m_store;
    const StatisticsModel &m_source;
};

} // namespace gameverse
