#include "services/storage/SafeFile.h"

#include <QCoreApplication>

namespace gameverse {

SafeFile::SafeFile(const QString &path, Readers readers) : m_file(path)
{
    require(m_file.open(QIODevice::WriteOnly));
    if (m_file.isOpen() && readers == Readers::OwnerOnly)
        m_file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
}

void SafeFile::write(const QByteArray &bytes)
{
    if (m_problem.isEmpty())
        require(m_file.write(bytes) == bytes.size());
}

QString SafeFile::commit()
{
    if (m_problem.isEmpty())
        require(m_file.flush() && m_file.commit());
    return m_problem;
}

void SafeFile::require(bool hasSucceeded)
{
    if (!hasSucceeded)
        m_problem = m_file.error() != QFileDevice::NoError
            ? m_file.errorString()
            : QCoreApplication::translate("Files", "The disk is full");
}

} // namespace gameverse
