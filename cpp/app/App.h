// The one place where the window's objects are made and wired together. QML knows it as App.
#pragma once

#include "KeyRepeatGuard.h"
#include "Language.h"
#include "LibraryModel.h"
#include "MatchModel.h"
#include "Navigator.h"
#include "SetupModel.h"
#include "VoiceModel.h"

class QQmlEngine;

namespace gameverse {

class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)
    Q_PROPERTY(gameverse::Navigator *navigator READ navigator CONSTANT)
    Q_PROPERTY(gameverse::VoiceModel *voice READ voice CONSTANT)
    Q_PROPERTY(gameverse::LibraryModel *library READ library CONSTANT)
    Q_PROPERTY(gameverse::SetupModel *setup READ setup CONSTANT)
    Q_PROPERTY(gameverse::MatchModel *match READ match CONSTANT)

public:
    explicit App(QObject *parent = nullptr);

    /// The instance that the engine's QML sees.
    static App &of(QQmlEngine &engine);

    static QString version();
    static QString qtVersion();
    Navigator *navigator() { return &m_navigator; }
    VoiceModel *voice() { return &m_voice; }
    LibraryModel *library() { return &m_library; }
    SetupModel *setup() { return &m_setup; }
    MatchModel *match() { return &m_match; }

private:
    void openSetup(const GameEntry *game);
    void startMatch(const MatchPlan &plan);
    void tidyAfter(Navigator::Screen closed);

    Language m_language; // First, so that everything after it is translated.
    KeyRepeatGuard m_keyRepeatGuard;
    Announcer m_announcer;
    Preferences m_preferences;
    Navigator m_navigator{this};
    VoiceModel m_voice{m_announcer, this};
    LibraryModel m_library{this};
    SetupModel m_setup{m_preferences, this};
    MatchModel m_match{m_announcer, this};
};

} // namespace gameverse
