// The catalogue as cards, narrowed by a search and a filter, with the favourites first.
#pragma once

#include "shell/models/ChoiceModel.h"
#include "shell/models/RowModel.h"
#include "shell/navigation/ScreenModel.h"
#include "shell/session/KeptMatches.h"

#include <QTimer>

namespace gameverse {

struct GameRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString shelf MEMBER shelf)
    Q_PROPERTY(QString boardLabel MEMBER boardLabel)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString players MEMBER players)
    Q_PROPERTY(bool needsSight MEMBER needsSight)
    Q_PROPERTY(bool favourite MEMBER favourite)

public:
    QString key;
    QString name;
    QString shelf;
    QString boardLabel;
    QString summary;
    QString players;
    bool needsSight = false;
    bool favourite = false;
};

class LibraryModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY narrowed)
    Q_PROPERTY(QString emptyText READ emptyText NOTIFY narrowed)
    Q_PROPERTY(gameverse::ChoiceModel *filter READ filter CONSTANT)
    Q_PROPERTY(gameverse::RowModel *games READ games CONSTANT)
    Q_PROPERTY(gameverse::KeptMatches *kept READ kept CONSTANT)

public:
    explicit LibraryModel(const Context &context);

    void open() override { reveal(); }
    void reveal() override { m_context.kept.reload(); }
    void escape() override;

    QString search() const { return m_search; }
    void setSearch(const QString &text);
    /// Why there are no cards, when there are none.
    QString emptyText() const;
    ChoiceModel *filter() { return &m_filter; }
    RowModel *games() { return &m_games; }
    KeptMatches *kept() const { return &m_context.kept; }

    Q_INVOKABLE void toggleFavourite(const QString &key);

Q_SIGNALS:
    void narrowed();
    void searchCleared();

private:
    std::vector<const GameEntry *> filteredGames() const;
    void markFavourites();
    void narrow();
    void refresh();
    void sayCount();

    QString m_search;
    ChoiceModel m_filter{this};
    Rows<GameRow> m_games{this};
    QTimer m_pauseInTyping; // Each key would cut the count off.
};

} // namespace gameverse
