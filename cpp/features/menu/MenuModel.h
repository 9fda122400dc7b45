// The main menu, which also shows what is wrong with the player's data.
#pragma once

#include "features/menu/HomeModel.h"
#include "shell/data/DataFileModel.h"
#include "shell/navigation/ScreenModel.h"
#include "shell/session/KeptMatches.h"

namespace gameverse {

/// Its dialog is "name".
class MenuModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::HomeModel *home READ home CONSTANT)
    Q_PROPERTY(gameverse::DataFileModel *dataFile READ dataFile CONSTANT)
    Q_PROPERTY(gameverse::KeptMatches *kept READ kept CONSTANT)
    Q_PROPERTY(gameverse::Profiles *profiles READ profiles CONSTANT)
    Q_PROPERTY(gameverse::MatchRecorder *recorder READ recorder CONSTANT)

public:
    explicit MenuModel(const Context &context);

    void open() override { m_home.load(); }
    void reveal() override;

    HomeModel *home() { return &m_home; }
    DataFileModel *dataFile() const { return &m_context.dataFile; }
    KeptMatches *kept() const { return &m_context.kept; }
    Profiles *profiles() const { return &m_context.profiles; }
    MatchRecorder *recorder() const { return &m_context.recorder; }

    /// These are the active profile's.
    Q_INVOKABLE void openStatistics() { openRecords(&Routes::openStatistics); }
    Q_INVOKABLE void openHistory() { openRecords(&Routes::openHistory); }
    Q_INVOKABLE void retrySaving() const;

Q_SIGNALS:
    void nameRefused(const QString &reason);
    /// The card that had the focus may be gone, or stand for something else.
    void cardsSpent();

private:
    void greet();
    void openRecords(void (Routes::*opening)(const Profile &));

    HomeModel m_home{m_context, this};
};

} // namespace gameverse
