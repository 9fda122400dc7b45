// The analysis board: a replay in which either side can move, and whose tree can be edited.
#pragma once

#include "features/study/AnalysisKeeper.h"
#include "features/study/BestLines.h"
#include "features/study/NoteWords.h"
#include "features/study/ReplayModel.h"

namespace gameverse {

class AnalysisModel : public gameverse::ReplayModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::BestLines *lines READ lines CONSTANT)
    Q_PROPERTY(QString howToType READ howToType NOTIFY edited)
    Q_PROPERTY(QString comment READ comment NOTIFY presented)
    Q_PROPERTY(int mover READ mover NOTIFY presented)
    Q_PROPERTY(QString moverArt READ moverArt NOTIFY presented)
    Q_PROPERTY(bool offersEngine READ offersEngine CONSTANT)
    Q_PROPERTY(bool playingOn READ isPlayingOn NOTIFY edited)
    Q_PROPERTY(QString problem READ problem NOTIFY edited)

public:
    /// An analysis that was saved before comes with its uid.
    AnalysisModel(const Context &context, const FiledGame &game, GameTree::Id node = GameTree::root,
                  QString uid = {});

    /// A game with no moves, unless the start position is refused.
    static std::variant<FiledGame, Refusal> newGame(const MatchRecord &terms);

    void close() override;
    void escape() override;
    void reveal() override;
    bool isAnnotated() const override { return true; }

    BestLines *lines() { return &m_lines; }
    QString howToType() const { return translated(m_input.position().form().howToWrite()); }
    QString comment() const { return toQString(m_line.nodeAt(frame()).notes.comment); }
    int mover() const;
    QString moverArt() const;
    bool offersEngine() const { return m_past.match.game().protocol == Protocol::Uci; }
    QString problem() const { return m_keeper.problem(); }
    bool isPlayingOn() const { return m_computerSide.has_value(); }

    /// Follows the line that has the move, or begins one. False when it is refused.
    Q_INVOKABLE bool play(const QString &move);
    Q_INVOKABLE void playBest();
    Q_INVOKABLE void readLines();
    /// Between our own search and the installed engine.
    Q_INVOKABLE void switchEngine();
    /// The computer answers each move of the side that is to move here, or stops doing so.
    Q_INVOKABLE void togglePlayingOn();
    /// Makes the variation that holds this move the line that it parts from.
    Q_INVOKABLE void promote();
    /// Deletes this move, and all that follows it.
    Q_INVOKABLE void prune();
    Q_INVOKABLE void setComment(const QString &text);
    /// The first call takes the cursor for one end of an arrow, and the second for the other.
    Q_INVOKABLE void markAtCursor();
    /// The points are columns and rows.
    Q_INVOKABLE void mark(QPoint from, QPoint to);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void setUp();

Q_SIGNALS:
    void edited();

protected:
    QString standingDialog() const override;

private:
    struct Earlier {
        FiledGame game;
        GameTree::Id node = GameTree::root;
    };

    GameTree &tree() { return m_past.source.value().tree; }
    GameTree::Id node() const { return static_cast<GameTree::Id>(m_line.keyOf(frame())); }
    FileFormat format() const { return formatOfNotes(m_past.match.game()); }
    bool playTyped(const QString &text);
    /// If it is playing on, and is to move after a move or at the end of the line.
    void askComputer(bool followsMove = false);
    /// The change returns the node to show. False if it is refused.
    bool edit(const std::function<GameTree::Id()> &change);
    void save();
    bool refuse(const QString &reason);

    AnalysisKeeper m_keeper;
    QList<Earlier> m_earlier;
    std::optional<Cell> m_markFrom;
    std::optional<Side> m_computerSide;
    BackgroundWork m_thinking;
    BestLines m_lines{m_past.match.game(), m_past.match.record().variant, this};
};

} // namespace gameverse
