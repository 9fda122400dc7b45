// The strongest search's best three lines for the position on the analysis board, as it finds them.
#pragma once

#include "core/GameEntry.h"
#include "services/external/UciAnalyser.h"
#include "services/text/Translation.h"
#include "shell/models/BackgroundWork.h"
#include "shell/models/RowModel.h"

#include <QTimer>

namespace gameverse {

struct LineRow {
    Q_GADGET
    Q_PROPERTY(QString score MEMBER score)
    Q_PROPERTY(QString moves MEMBER moves)
    Q_PROPERTY(QString spoken MEMBER spoken)

public:
    QString score;
    QString moves;
    QString spoken;
};

class BestLines : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use an analysis board's lines")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(bool fromEngine READ isFromEngine NOTIFY changed)
    Q_PROPERTY(bool on READ isOn WRITE setOn NOTIFY changed)

public:
    BestLines(const GameEntry &game, std::string variant, QObject *parent);

    void follow(const Position &position);
    /// Until it is given a position again.
    void pause();

    RowModel *rows() { return &m_rows; }
    QString heading() const;
    bool isOn() const { return m_isOn; }
    void setOn(bool isOn);
    bool isFromEngine() const { return m_engine != nullptr; }
    /// The command is a UCI engine's. An empty one goes back to our own search.
    void useEngine(const QString &command);
    /// The heading, and a sentence for each line.
    QStringList spoken() const;
    /// None until the search has reported.
    const std::optional<std::string> &bestMove() const { return m_bestMove; }

Q_SIGNALS:
    void changed();
    /// Our own search has taken over.
    void engineFailed(const QString &reason);
    void ownersFound(const std::vector<gameverse::OwnedCell> &cells);

private:
    void search();
    void show(const AnalysisReport &report);
    QString scoreOf(const AnalysedLine &line) const;
    const Message &nameOf(Side side) const { return m_game.sidesIn(m_variant)[side].name; }

    const GameEntry &m_game;
    std::string m_variant;
    std::optional<Position> m_position;
    std::optional<std::string> m_bestMove;
    int m_depth = 0;
    bool m_isOn = true;
    Rows<LineRow> m_rows{this};
    QTimer m_settling; ///< A held key runs through positions that nobody wants searched.
    QTimer m_patience; ///< A board that is left open does not keep the processor busy.
    std::unique_ptr<UciAnalyser> m_engine;
    BackgroundWork m_work;
};

} // namespace gameverse
