// A real-time game for one player. Its score counts however it ends.
#pragma once

#include "features/arcade/ArcadeSession.h"
#include "features/arcade/solo/SoloGame.h"
#include "shell/models/TableRow.h"

namespace gameverse {

class SoloSession : public gameverse::ArcadeSession {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *topTen READ topTen CONSTANT)
    Q_PROPERTY(QString retryText READ retryText NOTIFY changed)
    Q_PROPERTY(QVariantMap questions READ questions CONSTANT)

public:
    SoloSession(const Context &context, const MatchPlan &plan);

    Snapshot snapshot() const override;
    void close() override;
    void restart() override { restartAt(m_plan.firstLevel); }
    bool isTicking() const override { return isAtStake(); }
    bool isAtStake() const override
    {
        return ArcadeSession::isAtStake() && standingNow().score > 0;
    }

    SoloGame &game() const override { return *m_game; }
    const solo::Standing &standingNow() const { return m_game->simulation().standing(); }
    QString subtitle() const override;
    RowModel *topTen() { return &m_topTen; }
    /// The offer to begin again at the level where the game was lost, if there is one.
    QString retryText() const;
    /// What the game can be asked, by the name of the action that asks it.
    QVariantMap questions() const;

    /// The step is the action's, for the one whose two keys read the rows above and below.
    Q_INVOKABLE void ask(const QString &action, int step = 0);
    Q_INVOKABLE void askToEnd();
    Q_INVOKABLE void retryLevel();
    Q_INVOKABLE void click(bool held) { hold(Control::Click, held); }
    Q_INVOKABLE void rightClick(bool held) { hold(Control::RightAction, held); }
    Q_INVOKABLE void choose(int index);

private:
    void newGame(std::uint64_t seed) override;
    void noteChange() override;
    void conclude(Ending &ending) override;
    void restartAt(int level);
    void giveScoreSoFar();

    std::unique_ptr<SoloGame> m_game;
    int m_firstLevel; // Of this run, which a retry does not begin where the plan does.
    int m_levelSaved = 0;
    Rows<TableRow> m_topTen{this};
};

} // namespace gameverse
