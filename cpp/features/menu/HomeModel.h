// What the main menu suggests: things to go on with, games to play again, and the player's ratings.
#pragma once

#include "services/storage/StoredTournament.h"
#include "shell/models/Context.h"
#include "shell/models/RowModel.h"

#include <memory>

namespace gameverse {

struct HomeRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString gameKey MEMBER gameKey)
    Q_PROPERTY(QString caption MEMBER caption)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)

public:
    QString key;
    QString gameKey; ///< Of the game that pictures it, if one does.
    QString caption;
    QString title;
    QString detail;
};

class HomeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *steps READ steps CONSTANT)
    Q_PROPERTY(gameverse::RowModel *games READ games CONSTANT)
    Q_PROPERTY(gameverse::RowModel *ratings READ ratings CONSTANT)
    Q_PROPERTY(bool newcomer READ isNewcomer NOTIFY changed)

public:
    HomeModel(const Context &context, QObject *parent);

    /// Reads the data file again. Nothing is read or made while another screen shows.
    void load();

    /// Their keys are "name", "match", "tournament" and "puzzle".
    RowModel *steps() { return &m_steps; }
    /// The latest, then favourites, and then the classics.
    RowModel *games() { return &m_games; }
    RowModel *ratings() { return &m_ratings; }
    /// The active profile has played nothing yet.
    bool isNewcomer() const { return m_isNewcomer; }
    /// The only profile still has the name that the program gave it.
    bool offersNaming() const;

    Q_INVOKABLE void takeStep(const QString &key);

Q_SIGNALS:
    void changed();
    void namingWanted();

private:
    struct Stored {
        std::optional<StoredTournament> tournament; ///< The latest that is not over.
        bool isPuzzleSolved = false;
    };

    bool isShowing() const;
    void refresh();
    QList<HomeRow> stepRows() const;
    QList<HomeRow> gameRows(const QStringList &recent) const;
    QList<HomeRow> ratingRows(const QStringList &recent) const;

    const Context &m_context;
    Stored m_stored;
    bool m_isNewcomer = true;
    Rows<HomeRow> m_steps{this};
    Rows<HomeRow> m_games{this};
    Rows<HomeRow> m_ratings{this};
    std::unique_ptr<QObject> m_request; // Replacing it drops the reply to an earlier request.
};

} // namespace gameverse
