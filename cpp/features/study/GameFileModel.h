// The games of an opened file, to replay or to play on.
#pragma once

#include "features/study/GameListing.h"
#include "shell/files/EncodingChoice.h"
#include "shell/models/BackgroundWork.h"
#include "shell/models/RowModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class GameFileModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString fileName READ fileName CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY listed)
    Q_PROPERTY(gameverse::ChoiceModel *encoding READ encoding CONSTANT)
    Q_PROPERTY(QString encodingNotice READ encodingNotice NOTIFY listed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    GameFileModel(const Context &context, std::shared_ptr<const GameListing> listing);

    void close() override { m_work.cancel(); }

    RowModel *rows() { return &m_rows; }
    QString fileName() const { return m_listing->name; }
    QString summary() const;
    ChoiceModel *encoding() { return &m_encoding; }
    /// With a sample of the text. Empty unless the player may choose the encoding.
    QString encodingNotice() const;

    Q_INVOKABLE void replay(int row);
    /// As problems, from that one on.
    Q_INVOKABLE void solve(int row);
    /// From the game's last position.
    Q_INVOKABLE void playOn(int row);

Q_SIGNALS:
    void listed();
    void problemChanged();

private:
    void readAgain();
    std::optional<FiledGame> gameAt(int row);
    void refuse(const QString &reason);

    std::shared_ptr<const GameListing> m_listing;
    Rows<TableRow> m_rows{this};
    EncodingChoice m_encoding{this};
    QString m_problem;
    BackgroundWork m_work;
};

} // namespace gameverse
