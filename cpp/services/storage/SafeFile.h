// A file that is replaced whole or not at all.
#pragma once

#include <QSaveFile>

namespace gameverse {

/// QSaveFile alone takes a write that a full disk has cut short for a success.
class SafeFile {
public:
    enum class Readers : std::uint8_t { Usual, OwnerOnly };

    explicit SafeFile(const QString &path, Readers readers = Readers::Usual);

    void write(const QByteArray &bytes);
    /// Why nothing has been replaced, or else the empty text.
    [[nodiscard]] QString commit();

private:
    void require(bool hasSucceeded);

    QSaveFile m_file;
    QString m_problem;
};

} // namespace gameverse
