// The question packs that every profile shares: listing, importing and removing them.
#pragma once

#include "BackgroundWork.h"
#include "FolderModel.h"
#include "PackFolder.h"
#include "TemplateSaveModel.h"

namespace gameverse {

class PacksModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.packs")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(gameverse::FolderModel *browser READ browser CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *templateSaver READ templateSaver CONSTANT)
    Q_PROPERTY(QString reading READ reading NOTIFY readingChanged)

public:
    explicit PacksModel(Preferences &preferences, QObject *parent = nullptr);

    void keepBeside(const QString &dataFile) { m_folder.placeBeside(dataFile); }
    QStringList names() const { return m_folder.names(); }
    /// The built-in questions for the empty name. Otherwise the pack, or why it cannot be used.
    std::variant<std::shared_ptr<const trivia::Pack>, QString> load(const QString &name) const;
    /// Reads the packs afresh, for their rows.
    void list();
    /// Drops an import that is not finished.
    void cancel();

    RowModel *rows() { return &m_rows; }
    FolderModel *browser() { return &m_browser; }
    SaveModel *templateSaver() { return &m_templateSaver; }
    /// The name of the file that is being read, if any.
    QString reading() const { return m_reading; }

    /// Ends in imported(), refused() or replacementAsked().
    Q_INVOKABLE void importFile(const QString &path);
    /// The answer to replacementAsked().
    Q_INVOKABLE void replace();
    Q_INVOKABLE void remove(int row);

Q_SIGNALS:
    void readingChanged();
    void imported(const QString &name);
    void refused(const QString &fileName, const QStringList &causes);
    void replacementAsked(const QString &name);
    /// What became of an import or a removal.
    void reported(const QString &news);
    void namesChanged();

private:
    struct Import {
        QString fileName;
        QString name;
        std::string bytes;
        int questions = 0;
        std::vector<Message> faults;
    };

    static Import read(const QString &path);
    void take(const Import &import);
    TableRow rowOf(const QString &name) const;

    PackFolder m_folder;
    FolderModel m_browser;
    TemplateSaveModel m_templateSaver{this};
    Rows<TableRow> m_rows{this};
    QString m_reading;
    std::optional<Import> m_waiting;
    BackgroundWork m_work{this};
};

} // namespace gameverse
