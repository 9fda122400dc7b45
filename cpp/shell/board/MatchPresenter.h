// A board game's match as the window shows and speaks it, whoever referees it.
#pragma once

#include "services/audio/Mixer.h"
#include "shell/board/BoardGuide.h"
#include "shell/board/DrawOfferModel.h"
#include "shell/board/MarkRows.h"
#include "shell/board/MatchClock.h"
#include "shell/board/MatchNarrator.h"
#include "shell/board/MatchRows.h"
#include "shell/board/Premove.h"
#include "shell/session/Session.h"

namespace gameverse {

class MatchPresenter : public gameverse::Session {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::BoardInput *input READ input CONSTANT)
    Q_PROPERTY(gameverse::MatchNarrator *narrator READ narrator CONSTANT)
    Q_PROPERTY(gameverse::BoardGuide *guide READ guide CONSTANT)
    Q_PROPERTY(gameverse::BoardReader *reader READ reader CONSTANT)
    Q_PROPERTY(gameverse::MatchClock *clock READ clock CONSTANT)
    Q_PROPERTY(gameverse::DrawOfferModel *drawOffer READ drawOffer CONSTANT)
    Q_PROPERTY(gameverse::RowModel *seats READ seats CONSTANT)
    Q_PROPERTY(gameverse::RowModel *moves READ moves CONSTANT)
    Q_PROPERTY(gameverse::RowModel *marks READ marks CONSTANT)
    Q_PROPERTY(bool takesPremoves READ takesPremoves NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QString howToType READ howToType NOTIFY changed)
    Q_PROPERTY(bool series READ isSeries NOTIFY changed)
    Q_PROPERTY(bool movesHidden READ areMovesHidden NOTIFY changed)
    Q_PROPERTY(bool offersDraws READ offersDraws NOTIFY changed)
    Q_PROPERTY(bool timed READ isTimed NOTIFY changed)
    Q_PROPERTY(bool allowsAdvice READ allowsAdvice NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY noticeChanged)
    Q_PROPERTY(bool roundOver READ isRoundOver NOTIFY changed)
    Q_PROPERTY(int mover READ mover NOTIFY changed)
    Q_PROPERTY(QString resultHeadline READ resultHeadline NOTIFY changed)
    Q_PROPERTY(QStringList resultDetails READ resultDetails NOTIFY changed)

public:
    const Match &match() const { return m_match; }

    BoardInput *input() { return &m_input; }
    MatchNarrator *narrator() { return &m_narrator; }
    BoardGuide *guide() { return &m_guide; }
    BoardReader *reader() { return m_guide.reader(); }
    MatchClock *clock() { return &m_clock; }
    DrawOfferModel *drawOffer() { return &m_drawOffer; }
    RowModel *seats() { return &m_seats; }
    RowModel *moves() { return &m_moves; }
    RowModel *marks() { return &m_marks; }
    bool takesPremoves() const;
    QString title() const;
    QString subtitle() const;
    QStringList rules() const;
    QString howToType() const;
    bool isSeries() const { return m_plan.format != MatchFormat::Single; }
    bool areMovesHidden() const { return m_input.view().hidesPieces(); }
    bool offersDraws() const { return m_plan.game->traits.allowsDrawOffers; }
    bool isTimed() const { return m_clock.left().has_value(); }
    /// Whether the computer may say what it thinks of the position.
    bool allowsAdvice() const { return help().hints || isRoundOver(); }
    virtual bool isRoundOver() const { return m_match.isRoundOver(); }
    int mover() const;
    QString resultHeadline() const;
    QStringList resultDetails() const;
    /// What is amiss, if anything is.
    virtual QString notice() const { return {}; }

    void close() override;
    void escape() override;
    void report(const QString &news) override { m_narrator.report(news); }
    Q_INVOKABLE void showResult() override;
    Q_INVOKABLE void sayStatus();
    Q_INVOKABLE void estimate();
    /// Shows an earlier position, or with a positive step a later one. The match goes on.
    Q_INVOKABLE void lookBy(int step);
    /// At the position after that row of the moves.
    Q_INVOKABLE void lookAtRow(int row);
    /// The answer to the dialog "unrate".
    Q_INVOKABLE void takeHelp();

    /// Plays a person's move, given as text. False when it is refused.
    Q_INVOKABLE virtual bool play(const QString &move) = 0;
    /// Also takes the piece letters of the window's language.
    Q_INVOKABLE bool playTyped(const QString &text);
    Q_INVOKABLE virtual void offerDraw() = 0;

Q_SIGNALS:
    void noticeChanged();
    /// The board is to take the focus, as it then gets it back from the result's panel.
    void boardWanted();

protected:
    MatchPresenter(const Context &context, QString page, MatchPlan plan);

    QString standingDialog() const override;
    /// What Escape does once it has nothing smaller to undo.
    virtual void askToLeave() = 0;

    /// In a rated match it asks, and is true. Then takeHelp() does the act.
    bool asksToUnrate(const std::function<void()> &act);

    void showPosition(bool takesMove);
    /// What that was last told, even while the player looks back.
    bool isShownToTakeMove() const { return m_takesMove; }
    /// Draws the move, and makes the cursor ready for it.
    void suggest(const Picks &move);
    void showSeats();
    void faceThePlayer();
    void tellOfMove(const Position &before);
    void tellOfEnd();
    void refuse(const QString &reason);
    virtual void refuseOutOfTurn() = 0;
    /// A pick on the board is then no premove, and refuseOutOfTurn() has it.
    virtual bool isOpponentStuck() const { return false; }

    Match m_match;
    BoardInput m_input{this};
    MatchClock m_clock{m_match, m_context.clock, this};
    DrawOfferModel m_drawOffer{m_match, m_plan, this};
    BoardGuide m_guide{m_context, *m_plan.game, m_input, this};
    MatchNarrator m_narrator;

private:
    void showPresent();
    /// At the position after so many of the round's steps.
    void lookAt(std::size_t steps);
    void pickOutOfTurn();
    void playPremove();

    bool m_takesMove = false;
    std::optional<std::size_t> m_lookedAt;
    Premove m_premove;
    std::size_t m_stepsAtPremove = 0;
    Rows<MarkRow> m_marks{this};
    std::function<void()> m_wantedHelp;
    Rows<SeatRow> m_seats{this};
    Rows<MoveRow> m_moves{this};
};

} // namespace gameverse
