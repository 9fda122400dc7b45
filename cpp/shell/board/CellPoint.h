// A cell as QML has it: a column and a row.
#pragma once

#include "core/Cell.h"

#include <QPoint>

namespace gameverse {

inline QPoint pointOf(Cell cell)
{
    return {cell.column(), cell.row()};
}

} // namespace gameverse
