// The screen that lists and removes question packs.
#pragma once

#include "features/trivia/PackLibrary.h"
#include "features/trivia/TemplateSaveModel.h"
#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class PacksModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *templateSaver READ templateSaver CONSTANT)
    /// What became of the last import, removal or saved template.
    Q_PROPERTY(QString news MEMBER m_news NOTIFY newsChanged)

public:
    PacksModel(const Context &context, PackLibrary &packs);

    RowModel *rows() { return &m_rows; }
    SaveModel *templateSaver() { return &m_templateSaver; }

    Q_INVOKABLE void openImport();
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void report(const QString &news);

Q_SIGNALS:
    void newsChanged();

private:
    void list();
    static TableRow rowOf(const QString &name, const PackLibrary::Loaded &loaded);

    PackLibrary &m_packs;
    TemplateSaveModel m_templateSaver{m_context.announcer, this};
    Rows<TableRow> m_rows{this};
    QString m_news;
    BackgroundWork m_counting;
};

} // namespace gameverse
