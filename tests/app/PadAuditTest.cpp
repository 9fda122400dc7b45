// On every screen and dialog, a pad alone reaches each control, each action and each text field.
#include "shell/input/Action.h"
#include "shell/input/ActionList.h"
#include "support/PadPlayer.h"
#include "support/Scenes.h"
#include "support/Showing.h"

#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using enum PadButton;

namespace {

bool isPage(const QQuickItem &item)
{
    return item.metaObject()->indexOfMethod("actionsForHelp()") >= 0;
}

/// The page or the dialog that it is in.
QQuickItem *frontAround(QQuickItem *item)
{
    while (item != nullptr && !isPage(*item) && !item->inherits("QQuickPopupItem"))
        item = item->parentItem();
    return item;
}

Scope scopeOf(const QString &screen)
{
    const QHash<QString, Scope> games{
        {"Match", Scope::Match},       {"Replay", Scope::Replay},   {"Subwords", Scope::Subwords},
        {"Trivia", Scope::Trivia},     {"Solo", Scope::Arcade},     {"PingPong", Scope::Arcade},
        {"Problem", Scope::Match},     {"Analysis", Scope::Replay}, {"Position", Scope::Replay},
        {"NetworkMatch", Scope::Match}};
    return games.value(screen, Scope::Menus);
}

class KeyLog : public QObject {
public:
    QList<int> keys;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::KeyPress)
            keys << static_cast<QKeyEvent *>(event)->key();
        return false;
    }
};

} // namespace

class PadAuditTest : public QObject {
    Q_OBJECT

    QQuickItem *front() { return frontAround(m_player->focused()); }

    void reach(const Scene &scene)
    {
        m_player->app().navigator()->closeDialogs();
        enter(*m_player, scene);
    }

    bool isInPlay()
    {
        const auto *game = m_player->app().navigator()->find<ArcadeSession>();
        return game != nullptr && game->state() == ArcadeSession::Running;
    }

    QStringList controlsOutOfReach()
    {
        QList<QQuickItem *> controls = itemsInFront(m_player->window());
        controls.removeIf([](const QQuickItem *item) { return !item->activeFocusOnTab(); });
        QList<QPointer<QQuickItem>> missed(controls.begin(), controls.end());
        QStringList faults;
        QSet<QQuickItem *> visited;
        while (!visited.contains(m_player->focused())) {
            QQuickItem *stop = m_player->focused();
            visited << stop;
            missed.removeIf(
                [&](QQuickItem *item) { return item == stop || item->isAncestorOf(stop); });
            if (stop->inherits("QQuickTextInput")) {
                m_player->press(South);
                if (!m_player->keyboard().isOpen())
                    faults << "no keyboard for " + m_player->focusedName();
                m_player->press(East);
            }
            m_player->press(RightShoulder);
            missed.removeAll(nullptr);
        }
        for (const QQuickItem *item : missed)
            faults << "out of reach: " + labelOf(*item);
        return faults;
    }

    /// Its last choice, through the help.
    bool canPerform(Action &action)
    {
        const QStringList choices = action.choices();
        // What it does may destroy it.
        const bool isTyped = action.binding().takes != nullptr;
        const auto key = isTyped ? KeyBinding::Key() : action.binding().keys.back();
        const bool isDelegated = action.isDelegated();
        m_player->press(Select);
        m_player->walkTo(action.keys() + ": " + action.text(), Down);
        if (choices.size() > 1) {
            m_player->press(South);
            m_player->press(RightShoulder, static_cast<int>(choices.size()) - 1);
        }
        const QSignalSpy triggered(&action, &Action::triggered);
        KeyLog log;
        m_player->window().installEventFilter(&log);
        m_player->press(South);
        m_player->settle();
        if (isTyped) {
            const bool isOpen = m_player->keyboard().isOpen();
            m_player->keyboard().close();
            return isOpen;
        }
        return isDelegated ? log.keys.contains(key.combination.key())
                           : triggered.size() == 1 && triggered[0][0] == key.step;
    }

    QTemporaryDir m_home;
    std::unique_ptr<PadPlayer> m_player;

private Q_SLOTS:
    void initTestCase() { qputenv("HOME", m_home.path().toUtf8()); }
    void init() { m_player = std::make_unique<PadPlayer>(); }
    void cleanup() { m_player.reset(); }

    void everyControlIsReached()
    {
        QStringList faults;
        for (const Scene &scene : everyScene()) {
            reach(scene);
            // A game in play keeps the focus on its field, and has the rest in its pause menu.
            if (isInPlay())
                m_player->press(Start);
            QVERIFY2(!isInPlay(), qPrintable(scene.name));
            for (const QString &fault : controlsOutOfReach())
                faults << scene.name + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aControlOutsideTheOrderIsFound()
    {
        m_player->app().program().openAbout();
        m_player->settle();
        QQuickItem fence(front());
        QQuickItem control(&fence);
        control.setActiveFocusOnTab(true);
        // It hides before the walk can come to it.
        connect(&m_player->window(), &QQuickWindow::activeFocusItemChanged, &fence,
                [&fence] { fence.setVisible(false); });
        QCOMPARE(controlsOutOfReach().size(), 1);
    }

    void aListThatLoadsLateLeavesTheFocusInTheHelp()
    {
        m_player->app().program().openTournaments();
        m_player->app().navigator()->top().openDialog("help");
        m_player->app().context().store.finishWork();
        m_player->settle();
        QVERIFY(front()->inherits("QQuickPopupItem"));
    }

    // Each action is done once, in the first scene that has it. Elsewhere it must have its row.
    void everyActionIsInTheHelpAndCanBeDoneFromIt()
    {
        QStringList faults;
        QSet<QString> done;
        for (const Scene &scene : everyScene()) {
            reach(scene);
            if (!isPage(*front()))
                continue;
            const Scope scope = scopeOf(m_player->app().navigator()->current());
            QList<Action *> actions = helpOf(*front());
            actions.removeIf([](const Action *action) { return action->name().isEmpty(); });
            QStringList untried;
            m_player->press(Select);
            for (const Action *action : actions) {
                m_player->walkTo(action->keys() + ": " + action->text(), Down);
                const auto listed =
                    std::ranges::find(listedActions(), action->name(), &ListedAction::name);
                if (listed == listedActions().end() || !listed->scopes.testFlag(scope))
                    faults << scene.name + ": ActionList.cpp lacks this scope for "
                            + action->name();
                if (!done.contains(action->name()))
                    untried << action->name();
                done << action->name();
            }
            for (const QString &name : untried) {
                reach(scene);
                actions = helpOf(*front());
                const auto action = std::ranges::find(actions, name, &Action::name);
                if (action == actions.end())
                    faults << scene.name + ": on a second visit there is no " + name;
                else if (!canPerform(**action))
                    faults << scene.name + ": cannot do " + name;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(done.size() >= 40);
    }
};

QTEST_MAIN(PadAuditTest)
#include "PadAuditTest.moc"
