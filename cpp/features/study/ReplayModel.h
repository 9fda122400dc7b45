// A finished match, looked at step by step, and the computer's review of its moves.
#pragma once

#include "match/Review.h"
#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/board/BoardReader.h"
#include "shell/files/GameSaveModel.h"
#include "shell/files/PastMatch.h"
#include "shell/models/BackgroundWork.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

struct FrameRow {
    Q_GADGET
    Q_PROPERTY(QString number MEMBER number)
    Q_PROPERTY(QString move MEMBER move)
    Q_PROPERTY(int owner MEMBER owner)
    Q_PROPERTY(QString assessment MEMBER assessment)
    Q_PROPERTY(bool mistake MEMBER mistake)
    Q_PROPERTY(QString spoken MEMBER spoken)
    Q_PROPERTY(QString shown MEMBER shown)

public:
    QString number;
    QString move;
    int owner = nobody;
    QString assessment;
    bool mistake = false;
    QString spoken;
    QString shown; ///< The same, with the moves in notation.
};

class ReplayModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::BoardInput *input READ input CONSTANT)
    Q_PROPERTY(gameverse::BoardReader *reader READ reader CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *saver READ saver CONSTANT)
    Q_PROPERTY(bool hasFileFormat READ hasFileFormat NOTIFY changed)
    Q_PROPERTY(bool fromFile READ isFromFile NOTIFY changed)
    Q_PROPERTY(bool canPlayOn READ canPlayOn NOTIFY changed)
    Q_PROPERTY(gameverse::RowModel *frames READ frames CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(int index READ index WRITE goTo NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool reviewing READ isReviewing NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(QString reviewStatus READ reviewStatus NOTIFY changed)

public:
    ReplayModel(const Context &context, PastMatch past);

    void close() override;

    BoardInput *input() { return &m_input; }
    BoardReader *reader() { return &m_reader; }
    SaveModel *saver() { return &m_saver; }
    bool hasFileFormat() const;
    bool isFromFile() const { return m_past.source.has_value(); }
    /// A file's game, at a position that is not its end.
    bool canPlayOn() const;
    RowModel *frames() { return &m_rows; }
    QString title() const;
    QStringList rules() const;
    int index() const { return m_index; }
    void goTo(int index);
    QString status() const { return m_rows.all().value(m_index).shown; }
    bool isReviewing() const { return m_isReviewing; }
    /// From 0 to 1.
    double progress() const;
    QString reviewStatus() const;

    /// Starts the review, or says how it stands.
    Q_INVOKABLE void review();
    Q_INVOKABLE void sayStatus();
    Q_INVOKABLE void readBoard();
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void askToSave();

Q_SIGNALS:
    void changed();

private:
    void publish();
    void present();
    void takeAssessment(std::size_t frame, const MoveAssessment &assessment);
    FrameRow rowOf(std::size_t index) const;
    QStringList endingOf(const Frame &frame) const;
    void say(const QString &text);

    PastMatch m_past;
    std::vector<Frame> m_frames;
    std::map<std::size_t, MoveAssessment> m_assessments;
    int m_index = 0;
    bool m_isReviewing = false;
    BoardInput m_input{this};
    BoardReader m_reader{m_input, m_context.announcer, this};
    Rows<FrameRow> m_rows{this};
    GameSaveModel m_saver{this};
    BackgroundWork m_work;
};

} // namespace gameverse
