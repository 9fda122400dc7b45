// The games of an opened PGN, PDN or SGF file. It is read on a worker thread.
#pragma once

#include "BackgroundWork.h"
#include "PastMatch.h"
#include "RowModel.h"
#include "TableRow.h"

namespace gameverse {

class GameFileModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.gameFile")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(bool reading READ isReading NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    using QObject::QObject;

    /// Ends in opened() or unreadable(), unless it is closed first.
    void open(const QString &path);
    void close();

    RowModel *rows() { return &m_rows; }
    bool isReading() const { return m_isReading; }
    QString name() const { return m_name; }
    QString summary() const;

    Q_INVOKABLE void replay(int row);
    /// From the game's last position.
    Q_INVOKABLE void playOn(int row);

Q_SIGNALS:
    void changed();
    void opened();
    void unreadable(const QString &reason);
    void refused(const QString &reason);
    void replayWanted(const gameverse::PastMatch &past);
    void playOnWanted(const gameverse::Match &match);

private:
    struct Listing {
        GameFile file;
        QList<TableRow> rows;           ///< Of the games and the bad games, in the file's order.
        QList<const FiledGame *> games; ///< For each row: none for a bad game.
        QString problem;
    };

    static std::shared_ptr<const Listing> read(const QString &path, const std::stop_token &stop);
    static TableRow rowOf(const FiledGame &game);
    static TableRow rowOf(const BadGame &game);
    void show(const std::shared_ptr<const Listing> &listing);
    const FiledGame *gameAt(int row);

    QString m_name;
    bool m_isReading = false;
    std::shared_ptr<const Listing> m_listing;
    Rows<TableRow> m_rows{this};
    BackgroundWork m_work;
};

} // namespace gameverse
