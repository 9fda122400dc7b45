// The folders and files in one folder, for choosing a file by keyboard and by ear.
#pragma once

#include "Preferences.h"
#include "RowModel.h"
#include "TableRow.h"

#include <QDir>

namespace gameverse {

class FolderModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.folder")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString path READ path NOTIFY listed)

public:
    explicit FolderModel(Preferences &preferences, QObject *parent = nullptr);

    /// Which files are listed, in place of PGN, PDN and SGF.
    void setPatterns(const QStringList &patterns) { m_patterns = patterns; }
    /// Lists the folder of the last file that was chosen.
    void open();

    RowModel *rows() { return &m_rows; }
    QString path() const;

    /// Lists a folder, or chooses a file.
    Q_INVOKABLE void go(const QString &typedPath);
    Q_INVOKABLE void activate(int row);

Q_SIGNALS:
    void listed();
    void fileChosen(const QString &path);
    void refused(const QString &reason);

private:
    void visit(const QString &path);
    void list(const QDir &folder);

    Preferences &m_preferences;
    QStringList m_patterns{"*.pgn", "*.pdn", "*.sgf"};
    QDir m_folder;
    QStringList m_names;
    Rows<TableRow> m_rows{this};
};

} // namespace gameverse
