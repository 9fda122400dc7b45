#include "shell/models/TableModel.h"

namespace gameverse {

void TableModel::show(const TableContents &contents)
{
    m_headers.clear();
    m_shares.clear();
    m_leastWidth = 0;
    for (const TableContents::Column &column : contents.columns)
        m_leastWidth += column.width;
    for (const TableContents::Column &column : contents.columns) {
        m_headers << column.header;
        m_shares << static_cast<double>(column.width) / m_leastWidth;
    }
    m_emptyText = contents.whenEmpty;
    m_rows.set(contents.rows);
    Q_EMIT changed();
}

} // namespace gameverse
