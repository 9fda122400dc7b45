// Walks through folders, by keyboard and by ear. Opening and saving both choose their file with it.
#pragma once

#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"

#include <QDir>

namespace gameverse {

class FolderBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString path READ path NOTIFY listed)

public:
    using QObject::QObject;

    /// The patterns say which files are listed.
    void start(const QDir &folder, QStringList patterns);

    RowModel *rows() { return &m_rows; }
    const QDir &folder() const { return m_folder; }
    QString path() const { return QDir::toNativeSeparators(m_folder.path()); }
    /// Empty for a folder's row.
    Q_INVOKABLE QString fileNameAt(int row) const;

    // Each ends in entered(), fileChosen() or refused().
    Q_INVOKABLE void go(const QString &typedPath);
    Q_INVOKABLE void activate(int row);

Q_SIGNALS:
    void listed();
    /// The player has gone to a folder, which is now listed.
    void entered();
    void fileChosen(const QString &path);
    void refused(const QString &reason);

private:
    void visit(const QString &path);
    void list(const QDir &folder);

    QStringList m_patterns;
    QDir m_folder;
    QFileInfoList m_entries;
    Rows<TableRow> m_rows{this};
};

} // namespace gameverse
