// Joins the features to the shell and to each other. QML knows it as App.
#pragma once

#include "app/Options.h"
#include "features/study/Inbox.h"
#include "shell/Shell.h"

class QJSEngine;
class QQmlEngine;

namespace gameverse {

class BoardFactory;
class OnlinePlay;

class App : public gameverse::Routes {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(App)
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(gameverse::Navigator *navigator READ navigator CONSTANT)
    Q_PROPERTY(gameverse::WindowModel *window READ window CONSTANT)
    Q_PROPERTY(gameverse::PadInput *pads READ pads CONSTANT)
    Q_PROPERTY(gameverse::DataWatch *dataWatch READ dataWatch CONSTANT)
    Q_PROPERTY(gameverse::ToastQueue *toasts READ toasts CONSTANT)
    Q_PROPERTY(gameverse::Inbox *inbox READ inbox CONSTANT)

public:
    /// The engine is the one that is to show it, if any is.
    explicit App(QQmlEngine *engine);
    ~App() override;

    static App *create(QQmlEngine *engine, QJSEngine * /*scripts*/) { return new App(engine); }
    /// The instance that the engine's QML sees.
    static App &of(QQmlEngine &engine);
    static QString version();

    /// Until this is called, neither the player's data nor the sound device is touched.
    void start(const Options &options);

    Shell &shell() { return m_shell; }
    const Context &context() const { return m_shell.context(); }
    OnlinePlay &network() { return *m_network; }
    Navigator *navigator() const { return &context().navigator; }
    WindowModel *window() { return &m_shell.window(); }
    PadInput *pads() { return &m_shell.pads(); }
    DataWatch *dataWatch() { return &m_shell.dataWatch(); }
    ToastQueue *toasts() { return &m_shell.toasts(); }
    Inbox *inbox() { return &m_inbox; }
    Q_INVOKABLE bool mayQuit() { return m_shell.mayQuit(); }

    void openMenu() override;
    void openLibrary() override;
    void openSetup(const QString &gameKey) override;
    void openSetupAfter(const Match &match) override;
    void openStudy() override;
    void openDailyPuzzle() override;
    void openTournaments() override;
    void openTournament(const StoredTournament &tournament) override;
    void openProfiles() override;
    void openSettings() override;
    void openNetworkPlay() override;
    void openAbout() override;
    void openPackImport(const QString &path) override;
    void openGameFile() override;
    void openLesson(const QString &gameKey) override;
    void openReplay(const PastMatch &past) override;
    void openReview(const PastMatch &past) override;
    void openStatistics(const Profile &profile) override;
    void openHistory(const Profile &profile) override;
    QString approvedEngine(const GameEntry &game) const override;
    void pasteGame() override { m_inbox.paste(); }

private:
    /// The screen of that type that is on the stack, or else a new one over the main menu.
    template <class Model, class... Arguments>
    Model &reach(const Arguments &...arguments);

    Shell m_shell{*this};
    Inbox m_inbox{context()};
    std::unique_ptr<OnlinePlay> m_network;
    BoardFactory *m_boards = nullptr;
};

} // namespace gameverse
