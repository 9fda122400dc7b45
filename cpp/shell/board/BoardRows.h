// The rows of a board's list models.
#pragma once

#include <QObject>

namespace gameverse {

/// Owners are 0 for the first side, 1 for the second and -1 for nobody.
inline constexpr int nobody = -1;

struct CellRow {
    Q_GADGET
    Q_PROPERTY(int boardColumn MEMBER boardColumn)
    Q_PROPERTY(int boardRow MEMBER boardRow)
    Q_PROPERTY(int fromColumn MEMBER fromColumn)
    Q_PROPERTY(int fromRow MEMBER fromRow)
    Q_PROPERTY(QString spoken MEMBER spoken)
    Q_PROPERTY(QString symbol MEMBER symbol)
    Q_PROPERTY(QString art MEMBER art)
    Q_PROPERTY(int owner MEMBER owner)
    Q_PROPERTY(bool hidden MEMBER hidden)
    Q_PROPERTY(bool vanishing MEMBER vanishing)
    Q_PROPERTY(bool blocked MEMBER blocked)
    Q_PROPERTY(bool lastMove MEMBER lastMove)
    Q_PROPERTY(bool deciding MEMBER deciding)
    Q_PROPERTY(bool picked MEMBER picked)
    Q_PROPERTY(bool destination MEMBER destination)
    Q_PROPERTY(bool threatened MEMBER threatened)
    Q_PROPERTY(bool departed MEMBER departed)
    Q_PROPERTY(bool captured MEMBER captured)
    Q_PROPERTY(bool inCheck MEMBER inCheck)
    Q_PROPERTY(bool dead MEMBER dead)
    Q_PROPERTY(bool markChanged MEMBER markChanged)
    Q_PROPERTY(bool starPoint MEMBER starPoint)
    Q_PROPERTY(int territory MEMBER territory)
    Q_PROPERTY(QString number MEMBER number)

public:
    int boardColumn = 0;
    int boardRow = 0;
    int fromColumn = 0; ///< Where its piece set out: the cell itself, unless it has just moved.
    int fromRow = 0;
    QString spoken;
    QString symbol;
    QString art;
    int owner = nobody;
    bool hidden = false;
    bool vanishing = false;
    bool blocked = false;
    bool lastMove = false;
    bool deciding = false;
    bool picked = false;
    bool destination = false;
    bool threatened = false; ///< The move that is being entered may take its piece.
    bool departed = false;   ///< The last move set out from here.
    bool captured = false;
    bool inCheck = false;
    bool dead = false;
    bool markChanged = false;
    bool starPoint = false;
    int territory = nobody;
    QString number; ///< Its name, on a board that prints it there.
};

struct GroupRow {
    Q_GADGET
    Q_PROPERTY(int leftColumn MEMBER leftColumn)
    Q_PROPERTY(int topRow MEMBER topRow)
    Q_PROPERTY(QString art MEMBER art)
    Q_PROPERTY(int owner MEMBER owner)
    Q_PROPERTY(bool closed MEMBER closed)
    Q_PROPERTY(bool inPlay MEMBER inPlay)
    Q_PROPERTY(bool deciding MEMBER deciding)

public:
    int leftColumn = 0;
    int topRow = 0;
    QString art;
    int owner = nobody;
    bool closed = false;
    bool inPlay = false;
    bool deciding = false;
};

/// A move that is entered by a button.
struct ActionRow {
    Q_GADGET
    Q_PROPERTY(QString notation MEMBER notation)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString art MEMBER art)

public:
    QString notation;
    QString label;
    QString art;
};

struct TokenRow {
    Q_GADGET
    Q_PROPERTY(QString symbol MEMBER symbol)
    Q_PROPERTY(bool available MEMBER available)
    Q_PROPERTY(bool chosen MEMBER chosen)

public:
    QString symbol;
    bool available = false;
    bool chosen = false;
};

} // namespace gameverse
