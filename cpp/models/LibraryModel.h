// The catalogue as cards, narrowed by a search and a category.
#pragma once

#include "BoardModel.h"
#include "ChoiceModel.h"
#include "core/GameEntry.h"

namespace gameverse {

struct GameRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString category MEMBER category)
    Q_PROPERTY(QString boardLabel MEMBER boardLabel)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString players MEMBER players)
    Q_PROPERTY(bool needsSight MEMBER needsSight)

public:
    QString key;
    QString name;
    QString category;
    QString boardLabel;
    QString summary;
    QString players;
    bool needsSight = false;
};

class LibraryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.library")
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY narrowed)
    Q_PROPERTY(gameverse::ChoiceModel *filter READ filter CONSTANT)
    Q_PROPERTY(gameverse::RowModel *games READ games CONSTANT)

public:
    explicit LibraryModel(QObject *parent = nullptr);

    QString search() const { return m_search; }
    void setSearch(const QString &text);
    ChoiceModel *filter() { return &m_filter; }
    RowModel *games() { return &m_games; }

    /// Shows every game again.
    void reset();
    void retranslate();

    /// The position that pictures a game, or null when it has no board.
    Q_INVOKABLE gameverse::BoardModel *showcaseOf(const QString &key) const;
    Q_INVOKABLE static bool isSolo(const QString &key);
    Q_INVOKABLE void choose(const QString &key);

Q_SIGNALS:
    void narrowed();
    void chosen(const gameverse::GameEntry *game);

private:
    void refresh();

    QString m_search;
    ChoiceModel m_filter{this};
    Rows<GameRow> m_games{this};
    QHash<QString, BoardModel *> m_showcases;
};

} // namespace gameverse
