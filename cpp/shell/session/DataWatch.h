// Tells the player, on whatever screen, what happens to their data in the background.
#pragma once

#include "shell/data/DataFileModel.h"
#include "shell/models/Context.h"

#include <QTimer>

namespace gameverse {

class DataWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.dataWatch")
    Q_PROPERTY(gameverse::DataFileModel *dataFile READ dataFile CONSTANT)
    Q_PROPERTY(bool refused MEMBER m_hasRefused NOTIFY refusalDue)

public:
    explicit DataWatch(const Context &context);

    DataFileModel *dataFile() const { return &m_context.dataFile; }
    /// False when it has had to ask first. A player who chose to play without saving is not asked.
    bool mayQuit();
    /// What quitting now would lose.
    Q_INVOKABLE QString unsaved() const;
    Q_INVOKABLE void quitAnyway();

Q_SIGNALS:
    void quitQuestionDue();
    /// The data file cannot be used.
    void refusalDue();

private:
    bool isPlaying() const;
    void warn(const QString &trouble) const;
    void showRefusalIfDue();
    void followUpgrade();

    const Context &m_context;
    bool m_savingHasFailed = false;
    bool m_refusalWaits = false; // For a game to be left. Meanwhile it is only announced.
    bool m_hasRefused = false;
    bool m_mayLoseMatches = false;
    QString m_keepingProblem;
    QString m_upgradeNewsSaid;
    QTimer m_upgrading;
};

} // namespace gameverse
