// On every screen, a key that does anything is in the help, and a key in the help does something.
#include "shell/input/Action.h"
#include "support/Scenes.h"
#include "support/Showing.h"

#include <QJSValue>
#include <QKeyEvent>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

using Key = QKeyCombination;

/// All that the keymap names, and many that it does not.
QList<Key> everyKey()
{
    QList<Key> keys{Qt::Key_Insert, Qt::Key_Menu, Qt::Key_Minus, Qt::Key_Period};
    for (const auto &[name, binding] : keymap()) {
        for (const KeyBinding::Key &key : binding.keys)
            keys << key.combination;
    }
    for (int key = Qt::Key_F1; key <= Qt::Key_F12; ++key)
        keys << static_cast<Qt::Key>(key) << (Qt::SHIFT | static_cast<Qt::Key>(key));
    for (int key = Qt::Key_A; key <= Qt::Key_Z; ++key)
        keys << static_cast<Qt::Key>(key) << (Qt::CTRL | static_cast<Qt::Key>(key));
    // The test itself walks with Tab.
    keys.removeIf([](Key key) { return key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab; });
    keys.removeAll(Key()); // A button that has no key.
    return keys;
}

QKeyEvent eventFor(Key key, QEvent::Type type = QEvent::KeyPress)
{
    const bool types = key.keyboardModifiers() == Qt::NoModifier && key.key() < Qt::Key_Escape;
    return {type, key.key(), key.keyboardModifiers(),
            types ? QString(QChar(static_cast<char16_t>(key.key()))).toLower() : QString()};
}

QQuickItem *pageAround(QQuickItem *item)
{
    while (item != nullptr && item->metaObject()->indexOfMethod("actionsForHelp()") < 0)
        item = item->parentItem();
    return item;
}

/// Its actions and buttons then still take their keys, but do nothing.
void numb(QQuickItem &item, std::vector<QSignalBlocker> &blockers)
{
    for (Action *action : item.findChildren<Action *>()) {
        if (!action->signalsBlocked())
            blockers.emplace_back(action);
    }
    if (item.inherits("QQuickAbstractButton"))
        blockers.emplace_back(item);
    for (QQuickItem *child : item.childItems())
        numb(*child, blockers);
}

bool isTaken(QQuickWindow &window, Key key)
{
    QKeyEvent press = eventFor(key);
    QKeyEvent release = eventFor(key, QEvent::KeyRelease);
    QCoreApplication::sendEvent(&window, &press);
    QCoreApplication::sendEvent(&window, &release);
    return press.isAccepted();
}

/// With the focus on each of the page's controls in turn. What a text field takes is the system's.
QList<Key> keysTaken(PlayerWindow &player, QQuickItem &page)
{
    QQuickWindow &window = player.window();
    QList<Key> taken;
    QSet<QQuickItem *> visited;
    while (pageAround(window.activeFocusItem()) == &page
           && !visited.contains(window.activeFocusItem())) {
        visited << window.activeFocusItem();
        if (!window.activeFocusItem()->inherits("QQuickTextInput")) {
            std::vector<QSignalBlocker> blockers;
            numb(page, blockers);
            for (Action *action : window.findChildren<Action *>() + helpOf(page)) {
                if (!action->signalsBlocked())
                    blockers.emplace_back(action);
            }
            for (const Key key : everyKey()) {
                if (isTaken(window, key) && !taken.contains(key))
                    taken << key;
            }
        }
        player.keys().press(Qt::Key_Tab);
    }
    return taken;
}

bool lists(const QList<Action *> &help, Key key)
{
    return std::ranges::any_of(help, [key](const Action *action) {
        return action->binding().stepOf(eventFor(key)).has_value();
    });
}

QStringList faultsOf(const QList<Action *> &help, const QList<Key> &taken)
{
    QStringList faults;
    for (const Key key : everyKey()) {
        const Key plain(key.keyboardModifiers() & ~idleModifiers(key.key()), key.key());
        if (lists(help, key) && !taken.contains(key))
            faults << QKeySequence(key).toString() + " does nothing";
        if (taken.contains(key) && !lists(help, key) && !lists(help, plain))
            faults << QKeySequence(key).toString() + " is not in the help";
    }
    faults.removeDuplicates();
    return faults;
}

const Scene &sceneCalled(QAnyStringView name)
{
    return *std::ranges::find(everyScene(), name.toString(), &Scene::name);
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

    QQuickItem *page() { return pageAround(m_window->window().activeFocusItem()); }

    QTemporaryDir m_home;
    std::unique_ptr<PlayerWindow> m_window;

private Q_SLOTS:
    void initTestCase() { qputenv("HOME", m_home.path().toUtf8()); }
    void init() { m_window = std::make_unique<PlayerWindow>(DataPlace::inMemory, "Ada"); }
    void cleanup() { m_window.reset(); }

    void theHelpHasEveryKeyAndNoOther()
    {
        QStringList faults;
        QSet<QString> screens;
        for (const Scene &scene : everyScene()) {
            enter(*m_window, scene);
            if (page() == nullptr)
                continue; // A dialog has the keys.
            screens << m_window->app().navigator()->current();
            const QList<Action *> help = helpOf(*page());
            for (const QString &fault : faultsOf(help, keysTaken(*m_window, *page())))
                faults << scene.name + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(screens.size() >= 21);
    }

    void aKeyThatIsLeftOutOrMadeUpIsFound()
    {
        enter(*m_window, sceneCalled("about"));
        Action madeUp;
        madeUp.setName("flip");
        QList<Action *> help = helpOf(*page()) << &madeUp;
        help.removeIf([](const Action *action) { return action->name() == "repeat"; });
        QCOMPARE(faultsOf(help, keysTaken(*m_window, *page())),
                 (QStringList{"F9 does nothing", "F4 is not in the help"}));
    }
};

QTEST_MAIN(KeysTest)
#include "KeysTest.moc"
