// The letter tiles of Subwords, and the word that is being made from them.
#pragma once

#include "shell/models/RowModel.h"

namespace gameverse {

struct TileRow {
    Q_GADGET
    Q_PROPERTY(QString letter MEMBER letter)
    Q_PROPERTY(bool used MEMBER used)

public:
    QString letter;
    bool used = false;
};

class LetterRack : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *tiles READ tiles CONSTANT)
    Q_PROPERTY(QString shownLetters READ shownLetters NOTIFY changed)
    Q_PROPERTY(QString word READ word NOTIFY changed)
    Q_PROPERTY(bool spellable READ isSpellable NOTIFY changed)

public:
    using QObject::QObject;

    void deal(const QString &letters);
    /// Hidden tiles are blank in the model too, so that nothing can read them out.
    void setHidden(bool hidden);
    void shuffle();

    /// False when no free tile has the letter. It is typed all the same, as a typist expects.
    bool type(QChar letter);
    /// Uses a free tile, or takes a used one back.
    void toggle(int tile);
    void erase();
    void clear();

    RowModel *tiles() { return &m_rows; }
    /// In the tiles' order.
    QString letters() const;
    QString shownLetters() const { return m_hidden ? QString() : letters(); }
    QString word() const;
    bool isSpellable() const;

Q_SIGNALS:
    void changed();

private:
    static constexpr int noTile = -1;

    struct Typed {
        QChar letter;
        int tile = noTile; ///< An index into m_letters.
    };

    bool isUsed(int tile) const;
    void publish();

    QString m_letters;
    QList<int> m_order;
    QList<Typed> m_typed;
    bool m_hidden = true;
    Rows<TileRow> m_rows{this};
};

} // namespace gameverse
