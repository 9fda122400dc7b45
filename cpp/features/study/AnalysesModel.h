// The active profile's saved analyses.
#pragma once

#include "services/storage/AnalysisRepository.h"
#include "shell/models/TableModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class AnalysesModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(QString chosenTitle READ chosenTitle NOTIFY chosen)

public:
    explicit AnalysesModel(const Context &context);

    void open() override { load(); }
    void reveal() override { load(); }

    TableModel *table() { return &m_table; }
    QString chosenTitle() const { return m_chosen.title; }

    Q_INVOKABLE void openAnalysis(int row);
    Q_INVOKABLE void askToDelete(int row);
    /// The one that was asked about.
    Q_INVOKABLE void remove();

Q_SIGNALS:
    void loaded();
    void chosen();

private:
    void load();
    void show(const QList<ListedAnalysis> &analyses, const QString &whenEmpty);

    QList<ListedAnalysis> m_analyses;
    ListedAnalysis m_chosen;
    TableModel m_table{this};
};

} // namespace gameverse
