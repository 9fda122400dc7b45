// The games that the active profile has played lately, and its favourites.
#pragma once

#include "shell/models/Context.h"

#include <QHash>
#include <QObject>

#include <memory>

namespace gameverse {

class OwnGames : public QObject {
    Q_OBJECT

public:
    explicit OwnGames(const Context &context);

    /// The keys of those with a finished match, a kept one or a score, the latest first.
    QStringList recent() const;
    bool isFavourite(const QString &gameKey) const;
    void setFavourite(const QString &gameKey, bool isFavourite);

Q_SIGNALS:
    void recentChanged();

private:
    void load();
    QString preferenceFor(const QString &gameKey) const;

    const Context &m_context;
    QHash<QString, qint64> m_lastFinished;
    std::unique_ptr<QObject> m_request; // Replacing it drops the reply to an earlier request.
};

} // namespace gameverse
