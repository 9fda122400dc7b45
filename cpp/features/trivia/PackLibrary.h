// The question packs that every profile shares: a copy of each file, beside the data file.
#pragma once

#include "formats/QuestionPack.h"

#include <QDir>
#include <QObject>
#include <QTemporaryDir>

#include <memory>

namespace gameverse {

class PackLibrary : public QObject {
    Q_OBJECT

public:
    /// The folder is made only when a pack is added. Beside a file in memory it is a temporary one.
    void placeBeside(const QString &dataFile);

    QStringList names() const;
    /// The built-in questions for the empty name. Otherwise the pack, or why it cannot be used.
    std::variant<std::shared_ptr<const trivia::Pack>, QString> load(const QString &name) const;

    /// These say why they failed, if they did. A pack of the same name is replaced.
    QString add(const QString &name, const std::string &bytes);
    QString remove(const QString &name);

Q_SIGNALS:
    void changed();
    void added(const QString &name);

private:
    std::variant<trivia::Pack, PackFaults> read(const QString &name) const;
    QString pathOf(const QString &name) const;

    QString m_folder;
    std::optional<QTemporaryDir> m_temporary;
};

} // namespace gameverse
