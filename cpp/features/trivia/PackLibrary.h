// The question packs that every profile shares, each in a CSV file beside the data file.
#pragma once

#include "features/trivia/PackCache.h"
#include "shell/models/BackgroundWork.h"

#include <QDir>
#include <QObject>
#include <QTemporaryDir>

#include <memory>

namespace gameverse {

class PackLibrary : public QObject {
    Q_OBJECT

public:
    struct Loaded {
        std::shared_ptr<const trivia::Pack> pack; ///< Null if it cannot be used.
        QString problem;
    };
    using Loader = std::function<Loaded(const std::stop_token &)>;

    static std::shared_ptr<const trivia::Pack> builtIn();

    /// The folder is made only when a pack is added. Beside a file in memory it is a temporary one.
    void placeBeside(const QString &dataFile);

    QStringList names() const;
    /// The work of reading that pack, for a worker thread.
    Loader loaderOf(const QString &name) const;

    /// Writes on a worker thread, and then says why it failed, if it did. A pack of the same name
    /// is replaced.
    void add(const QString &name, std::shared_ptr<const trivia::Pack> pack,
             const std::function<void(const QString &problem)> &done);
    /// Why it failed, if it did.
    QString remove(const QString &name);

Q_SIGNALS:
    void changed();
    void added(const QString &name);

private:
    QString pathOf(const QString &name) const;

    QString m_folder;
    std::optional<QTemporaryDir> m_temporary;
    std::shared_ptr<PackCache> m_cache = std::make_shared<PackCache>();
    BackgroundWork m_writing;
};

} // namespace gameverse
