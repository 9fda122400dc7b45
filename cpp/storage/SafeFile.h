// Ends the writing of a file that must be replaced whole or not at all.
#pragma once

#include <QSaveFile>

namespace gameverse {

/// Alone, commit() overlooks a write that fails only when the buffer is emptied, as on a full disk.
inline bool committed(QSaveFile &file)
{
    return file.flush() && file.commit();
}

} // namespace gameverse
