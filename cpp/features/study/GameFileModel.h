// The games of an opened file, to replay or to play on.
#pragma once

#include "features/study/GameListing.h"
#include "shell/models/RowModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class GameFileModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString fileName READ fileName CONSTANT)
    Q_PROPERTY(QString summary READ summary CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    GameFileModel(const Context &context, std::shared_ptr<const GameListing> listing);

    RowModel *rows() { return &m_rows; }
    QString fileName() const { return m_listing->name; }
    QString summary() const;

    Q_INVOKABLE void replay(int row);
    /// From the game's last position.
    Q_INVOKABLE void playOn(int row);

Q_SIGNALS:
    void problemChanged();

private:
    const FiledGame *gameAt(int row);
    void refuse(const QString &reason);

    std::shared_ptr<const GameListing> m_listing;
    Rows<TableRow> m_rows{this};
    QString m_problem;
};

} // namespace gameverse
