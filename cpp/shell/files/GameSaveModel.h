// Saves one game as a PGN, PDN or SGF file, or adds it to the games of one.
#pragma once

#include "shell/files/PastMatch.h"
#include "shell/files/SaveModel.h"
#include "shell/models/BackgroundWork.h"
#include "shell/models/Context.h"

namespace gameverse {

class Preferences;

class GameSaveModel : public SaveModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    GameSaveModel(const Context &context, QObject *parent);

    /// The game to save next. One without a file format is ignored.
    void hold(const PastMatch &past);
    /// One that is free, in the folder of the last game that was saved.
    QString suggestedPath() const override;
    bool canAdd() const override { return true; }

private:
    QString completed(const QString &path) const override;
    void writeTo(const QString &path) override;
    void addTo(const QString &path) override;
    /// The problem is empty if all went well.
    void conclude(const QString &path, const QString &problem, const QString &news);

    Preferences &m_preferences;
    FiledGame m_game;
    QString m_name;
    QString m_extension;
    BackgroundWork m_adding;
};

} // namespace gameverse
