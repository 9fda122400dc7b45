// A list model whose rows are gadgets: each property of the gadget is a role.
#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>
#include <QtQml/qqmlregistration.h>

#include <algorithm>

namespace gameverse {

/// The part that QML sees. Qt's object system cannot be given a template.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Rows come from the program")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// A row's roles by name, or nothing when there is no such row.
    Q_INVOKABLE QVariant get(int row) const;

Q_SIGNALS:
    void countChanged();

protected:
    RowModel(const QMetaObject &rowType, QObject *parent);

    virtual const void *gadgetAt(int row) const = 0;
    QList<int> rolesThatDiffer(const void *before, const void *after) const;

private:
    const QMetaObject &m_rowType;
};

template <class Row>
class Rows final : public RowModel {
public:
    explicit Rows(QObject *parent) : RowModel(Row::staticMetaObject, parent) {}

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    const QList<Row> &all() const { return m_rows; }

    /// Reports only what has changed, so that delegates live on and keep the focus.
    void set(const QList<Row> &rows)
    {
        const int before = rowCount();
        const int after = static_cast<int>(rows.size());
        const int kept = std::min(before, after);
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_rows.resize(after);
            endRemoveRows();
        }
        for (int row = 0; row < kept; ++row) {
            const QList<int> roles = rolesThatDiffer(&m_rows[row], &rows[row]);
            m_rows[row] = rows[row];
            if (!roles.isEmpty())
                Q_EMIT dataChanged(index(row), index(row), roles);
        }
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_rows = rows;
            endInsertRows();
        }
        if (after != before)
            Q_EMIT countChanged();
    }

private:
    const void *gadgetAt(int row) const override { return &m_rows[row]; }

    QList<Row> m_rows;
};

} // namespace gameverse
