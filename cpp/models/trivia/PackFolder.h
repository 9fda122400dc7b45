// The imported question packs: a copy of each file, in a folder beside the data file.
#pragma once

#include "formats/QuestionPack.h"

#include <QDir>
#include <QTemporaryDir>

namespace gameverse {

class PackFolder {
public:
    /// The folder is made only when a pack is added. Beside a file in memory it is a temporary one.
    void placeBeside(const QString &dataFile);

    QStringList names() const;
    std::variant<trivia::Pack, PackFaults> read(const QString &name) const;

    /// These say why they failed, if they did. A pack of the same name is replaced.
    QString add(const QString &name, const std::string &bytes);
    QString remove(const QString &name);

private:
    QString pathOf(const QString &name) const;

    QString m_folder;
    std::optional<QTemporaryDir> m_temporary;
};

} // namespace gameverse
