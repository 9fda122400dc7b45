#include "shell/models/RowModel.h"

namespace gameverse {

RowModel::RowModel(const QMetaObject &rowType, QObject *parent)
    : QAbstractListModel(parent)
    , m_rowType(rowType)
{}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid) || role < Qt::UserRole)
        return {};
    return m_rowType.property(role - Qt::UserRole).readOnGadget(gadgetAt(index.row()));
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int property = 0; property < m_rowType.propertyCount(); ++property)
        names.insert(Qt::UserRole + property, m_rowType.property(property).name());
    return names;
}

QVariant RowModel::get(int row) const
{
    QVariantMap roles;
    if (row < 0 || row >= rowCount())
        return roles;
    for (int number = 0; number < m_rowType.propertyCount(); ++number) {
        const QMetaProperty property = m_rowType.property(number);
        roles.insert(QString::fromLatin1(property.name()), property.readOnGadget(gadgetAt(row)));
    }
    return roles;
}

QList<int> RowModel::rolesThatDiffer(const void *before, const void *after) const
{
    QList<int> roles;
    for (int number = 0; number < m_rowType.propertyCount(); ++number) {
        const QMetaProperty property = m_rowType.property(number);
        if (property.readOnGadget(before) != property.readOnGadget(after))
            roles.append(Qt::UserRole + number);
    }
    return roles;
}

} // namespace gameverse
