// Why something could not be read or stored, in words for the player.
#pragma once

#include <QString>

#include <stdexcept>

namespace gameverse {

class StorageError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Refused,     ///< The request was at fault, and the file is well.
        ProfileGone, ///< The profile that the request names has been deleted.
        Locked,      ///< Another program is using the file.
        Damaged,     ///< SQLite cannot make sense of the file.
        File,        ///< The file or its disk is at fault.
    };

    StorageError(Kind kind, const QString &message)
        : std::runtime_error(message.toStdString())
        , m_kind(kind)
    {}

    Kind kind() const { return m_kind; }
    QString message() const { return QString::fromUtf8(what()); }

private:
    Kind m_kind;
};

} // namespace gameverse
