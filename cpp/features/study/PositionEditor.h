// Sets up a position piece by piece, or from a FEN, for a new analysis board.
#pragma once

#include "match/MatchRecord.h"
#include "shell/board/BoardInput.h"
#include "shell/models/ChoiceModel.h"
#include "shell/navigation/ScreenModel.h"
#include "study/Arrangement.h"

namespace gameverse {

class PositionEditor : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::BoardInput *input READ input CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *piece READ piece CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *mover READ mover CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString fen READ fen NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    /// It begins with that position. Of the record it keeps the game, the variant and the komi.
    PositionEditor(const Context &context, const MatchRecord &record, const Position &position);

    BoardInput *input() { return &m_input; }
    ChoiceModel *piece() { return &m_piece; }
    ChoiceModel *mover() { return &m_mover; }
    QString title() const;
    QString fen() const;

    Q_INVOKABLE void clear();
    /// Opens the analysis board on the pieces as they stand.
    Q_INVOKABLE void finish();
    /// Opens it on that FEN, or returns what is wrong with it.
    Q_INVOKABLE QString finishWith(const QString &fen);

Q_SIGNALS:
    void changed();

private:
    void place();
    void show();

    const GameEntry &m_game;
    MatchRecord m_terms;
    Arrangement m_arrangement;
    std::vector<Arrangement::Kind> m_kinds = m_arrangement.kinds();
    QString m_problem;
    BoardInput m_input{this};
    ChoiceModel m_piece{this};
    ChoiceModel m_mover{this};
};

} // namespace gameverse
