// A finished match or a file's game, looked at step by step.
#pragma once

#include "features/study/FrameRows.h"
#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/board/BoardGuide.h"
#include "shell/board/MarkRows.h"
#include "shell/files/GameCopier.h"
#include "shell/files/GameSaveModel.h"
#include "shell/files/PastMatch.h"
#include "shell/models/ChoiceModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class ReplayModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::BoardInput *input READ input CONSTANT)
    Q_PROPERTY(gameverse::BoardGuide *guide READ guide CONSTANT)
    Q_PROPERTY(gameverse::BoardReader *reader READ reader CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *saver READ saver CONSTANT)
    Q_PROPERTY(gameverse::GameCopier *copier READ copier CONSTANT)
    Q_PROPERTY(bool hasFileFormat READ hasFileFormat NOTIFY changed)
    Q_PROPERTY(bool fromFile READ isFromFile NOTIFY changed)
    Q_PROPERTY(bool canPlayOn READ canPlayOn NOTIFY changed)
    Q_PROPERTY(gameverse::RowModel *frames READ frames CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(int index READ index WRITE goTo NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool annotated READ isAnnotated CONSTANT)
    Q_PROPERTY(QString notes READ notes NOTIFY changed)
    Q_PROPERTY(gameverse::RowModel *marks READ marks CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *branches READ branches CONSTANT)
    Q_PROPERTY(bool inVariation READ isInVariation NOTIFY changed)
    Q_PROPERTY(gameverse::ReviewModel *reviewer READ reviewer CONSTANT)
    Q_PROPERTY(bool canAnalyse READ canAnalyse CONSTANT)
    Q_PROPERTY(bool canRetry READ canRetry NOTIFY changed)

public:
    ReplayModel(const Context &context, PastMatch past, QString page = "study/Replay");

    void close() override { m_review.stop(); }

    BoardInput *input() { return &m_input; }
    BoardGuide *guide() { return &m_guide; }
    BoardReader *reader() { return m_guide.reader(); }
    SaveModel *saver() { return &m_saver; }
    GameCopier *copier() { return &m_copier; }
    bool hasFileFormat() const;
    bool isFromFile() const { return m_past.source && hasFileFormat(); }
    /// A file's game, at a position that is not its end.
    bool canPlayOn() const;
    RowModel *frames() { return &m_rows; }
    QString title() const;
    QStringList rules() const;
    int index() const { return m_index; }
    void goTo(int index);
    QString status() const { return m_rows.all().value(m_index).shown; }
    /// The game has comments or variations somewhere.
    virtual bool isAnnotated() const;
    QString notes() const { return m_rows.all().value(m_index).notes; }
    RowModel *marks() { return &m_marks; }
    /// The lines that part at this move, if any do.
    ChoiceModel *branches() { return &m_branches; }
    bool isInVariation() const { return m_rows.all().value(m_index).inVariation; }
    ReviewModel *reviewer() { return &m_review; }
    /// The review has found a better move than this one.
    bool canRetry() const;
    bool canAnalyse() const { return !m_takesMoves && !m_past.match.game().traits.hidesPieces; }

    /// Starts the review, or says how it stands.
    Q_INVOKABLE void review();
    /// To the next mistake, or with a negative step the one before.
    Q_INVOKABLE void stepToMistake(int step);
    Q_INVOKABLE void retry();
    /// Opens the analysis board on this position.
    Q_INVOKABLE void analyse();
    /// Goes round the lines that part at this move.
    Q_INVOKABLE void stepBranch(int by);
    /// Goes back to the move that the variation replaced.
    Q_INVOKABLE void leaveVariation();
    Q_INVOKABLE void sayStatus();
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void askToSave();

Q_SIGNALS:
    void changed();
    /// It has gone to another move or another line, and not by a step through the list.
    void jumped(bool hasMoved);
    /// The board shows another position, or the same one afresh.
    void presented();

protected:
    std::size_t frame() const { return static_cast<std::size_t>(m_index); }
    /// After any change to the tree that leaves the ids as they were.
    void showNode(GameTree::Id node);
    void say(const QString &text);

    bool m_takesMoves = false;
    PastMatch m_past;
    ReplayLine m_line{m_past};
    ReviewModel m_review{m_context, m_past, m_line, this};
    int m_index = 0;
    BoardInput m_input{this};
    BoardGuide m_guide{m_context, m_past.match.game(), m_input, this};
    Rows<FrameRow> m_rows{this};

private:
    void publish();
    void present();
    void takeBranch(std::size_t frame, std::size_t branch);
    void showReviewOf(std::size_t frame);
    void showMarks();

    Rows<MarkRow> m_marks{this};
    ChoiceModel m_branches{this};
    GameSaveModel m_saver{m_context, this};
    GameCopier m_copier{m_input, [this] { return m_review.annotatedMatch(); }, this};
};

} // namespace gameverse
