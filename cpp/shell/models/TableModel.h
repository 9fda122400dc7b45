// A table whose columns change with what it shows.
#pragma once

#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"

namespace gameverse {

struct TableContents {
    struct Column {
        QString header;
        int width = 0; ///< The least that it needs, in pixels at the usual text size.
    };

    QList<Column> columns;
    QList<TableRow> rows;
    QString whenEmpty;
};

class TableModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QStringList headers MEMBER m_headers NOTIFY changed)
    Q_PROPERTY(QList<double> shares MEMBER m_shares NOTIFY changed)
    Q_PROPERTY(int leastWidth MEMBER m_leastWidth NOTIFY changed)
    Q_PROPERTY(QString emptyText MEMBER m_emptyText NOTIFY changed)

public:
    using QObject::QObject;

    void show(const TableContents &contents);
    Rows<TableRow> *rows() { return &m_rows; }

Q_SIGNALS:
    void changed();

private:
    Rows<TableRow> m_rows{this};
    QStringList m_headers;
    QList<double> m_shares;
    int m_leastWidth = 0;
    QString m_emptyText;
};

} // namespace gameverse
