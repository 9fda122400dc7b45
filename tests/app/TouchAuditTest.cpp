// A finger can use every screen: whatever a mouse can click is large enough and takes a tap, and
// whatever scrolls can be dragged.
#include "shell/input/TouchWatch.h"
#include "support/Scenes.h"
#include "support/Showing.h"
#include "support/Touchscreen.h"

#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr double least = TouchWatch::targetSize - 0.5;

QObject *tapHandlerOf(const QQuickItem &item)
{
    const auto found = std::ranges::find_if(item.children(), [](const QObject *child) {
        return child->inherits("QQuickTapHandler") && child->property("enabled").toBool();
    });
    return found == item.children().end() ? nullptr : *found;
}

bool isTarget(const QQuickItem *item)
{
    if (item->inherits("QQuickScrollBar"))
        return item->property("interactive").toBool();
    if (item->inherits("QQuickMouseArea"))
        return item->property("enabled").toBool();
    const std::array kinds{"QQuickAbstractButton", "QQuickSlider", "QQuickTextInput",
                           "gameverse::TouchSurface"};
    return tapHandlerOf(*item) != nullptr
        || std::ranges::any_of(kinds, [&](const char *kind) { return item->inherits(kind); });
}

QList<QQuickItem *> targetsIn(const QQuickWindow &window)
{
    QList<QQuickItem *> targets = itemsInFront(window);
    targets.removeIf(std::not_fn(isTarget));
    return targets;
}

QRectF unclippedPartOf(const QQuickItem &item)
{
    QRectF part = areaOf(item);
    for (const QQuickItem *view : scrollersOf(item))
        part &= areaOf(*view);
    return part;
}

QStringList faultsOfSize(const QQuickWindow &window)
{
    QStringList faults;
    QList<QQuickItem *> targets = targetsIn(window);
    targets.removeIf([](const QQuickItem *item) {
        return item->property("confirmsTaps").toBool() && !item->inherits("QQuickMouseArea");
    });
    for (const QQuickItem *item : std::as_const(targets)) {
        const QRectF part = unclippedPartOf(*item);
        if (item->width() < least || item->height() < least)
            faults << QString("%1 is %2x%3")
                          .arg(labelOf(*item))
                          .arg(item->width())
                          .arg(item->height());
        if (!part.isEmpty() && !areaOf(*window.contentItem()).adjusted(-1, -1, 1, 1).contains(part))
            faults << labelOf(*item) + " leaves the window";
        // What lies behind the rest, as a card does behind its button, gives way to it.
        for (const QQuickItem *other : std::as_const(targets)) {
            const QRectF shared = part & unclippedPartOf(*other);
            if (other < item && shared.width() > 1 && shared.height() > 1 && item->z() >= 0
                && other->z() >= 0)
                faults << labelOf(*item) + " overlaps " + labelOf(*other);
        }
    }
    return faults;
}

bool overflows(const QQuickItem *item)
{
    return item->inherits("QQuickFlickable")
        && item->property("contentHeight").toReal() > item->height() + 1;
}

bool looksHovered(const QQuickItem *item)
{
    return item->property("lit").typeId() == QMetaType::Bool && item->property("lit").toBool()
        && !item->property("confirmsTaps").toBool();
}

} // namespace

class TouchAuditTest : public QObject {
    Q_OBJECT

    void reach(const QString &name, QSize size = {960, 540})
    {
        enter(*m_player, *std::ranges::find(everyScene(), name, &Scene::name));
        window().resize(size);
        Robot::waitFor("the new size", [&] { return window().contentItem()->size() == size; });
        m_screen->press(0, {1, 1});
        m_screen->lift(0);
        m_player->settle();
    }

    /// The first of each kind and label, in all the scenes so far.
    bool isNew(const QQuickItem &target)
    {
        const QString kind =
            QString::fromLatin1(target.parentItem()->metaObject()->className()).section('_', 0, 0);
        const bool hasText =
            target.inherits("QQuickAbstractButton") || tapHandlerOf(target) != nullptr;
        const QString key = kind + (hasText ? labelOf(target) : app().navigator()->current());
        return !std::exchange(m_tapped[key], true);
    }

    void expectATapToActOnce(QQuickItem &target)
    {
        const QString label = labelOf(target);
        m_screen->reveal(target);
        const QPointF place = middleOf(target);
        const bool takesTwo = target.property("takesDoubleClicks").toBool()
            || target.property("takesDoubleTaps").toBool();
        const QObject *taker = tapHandlerOf(target) != nullptr ? tapHandlerOf(target) : &target;

        m_screen->press(0, place);
        QVERIFY2(taker->property("pressed").toBool() || target.inherits("QQuickTextInput")
                     || target.inherits("gameverse::TouchSurface"),
                 qPrintable(label + " is not pressed"));
        m_screen->awaitFrame();
        QVERIFY2(middleOf(target) == place, qPrintable(label + " moves under the finger"));
        const QPointer<QQuickItem> field = target.inherits("QQuickTextInput") ? &target : nullptr;
        m_screen->lift(0);
        m_player->settle();
        QVERIFY2(field.isNull() || field->hasActiveFocus(), qPrintable(label + " takes no typing"));
        QVERIFY2(std::ranges::none_of(itemsInFront(window()), looksHovered),
                 qPrintable(label + " leaves something lit"));
        if (takesTwo)
            return;

        const QStringList afterOne = whatShows(window());
        const QSignalSpy sounds(&app().mixer(), &Mixer::played);
        m_screen->press(0, place + QPointF(12, 9), Robot::Click::Again);
        const bool isPressed = std::ranges::any_of(targetsIn(window()), [](const QQuickItem *item) {
            return item->property("pressed").toBool();
        });
        QVERIFY2(!isPressed && whatShows(window()) == afterOne && sounds.isEmpty(),
                 qPrintable(label + " acts twice"));
        m_screen->lift(0);
    }

    static void addScenes(const QList<QSize> &sizes)
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QSize>("size");
        for (const Scene &scene : everyScene()) {
            for (const QSize size : sizes)
                QTest::addRow("%s %d", qPrintable(scene.name), size.width()) << scene.name << size;
        }
    }

    const AppParts &app() { return m_player->app(); }
    QQuickWindow &window() { return m_player->window(); }
    const QQuickItem &named(const QString &name) { return m_screen->find("objectName", name); }

    QTemporaryDir m_home;
    std::unique_ptr<PlayerWindow> m_player;
    std::unique_ptr<Touchscreen> m_screen;
    QHash<QString, bool> m_tapped;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("HOME", m_home.path().toUtf8());
        QGuiApplication::setQuitOnLastWindowClosed(false);
    }

    void init()
    {
        QTest::failOnWarning(QRegularExpression("qml|Error"));
        m_player = std::make_unique<PlayerWindow>(DataPlace::inMemory, "Ada");
        m_screen = std::make_unique<Touchscreen>(*m_player);
    }

    void cleanup()
    {
        m_player.reset();
        m_screen.reset();
    }

    void targetsAreLargeAndApart_data() { addScenes({{960, 540}, {1280, 720}}); }
    void targetsAreLargeAndApart()
    {
        QFETCH(const QString, name);
        QFETCH(const QSize, size);
        reach(name, size);
        QVERIFY(!targetsIn(window()).isEmpty());
        QCOMPARE(faultsOfSize(window()).join("; "), "");

        QList<QQuickItem *> views = itemsInFront(window());
        const QQuickItem *front = views.first();
        views.removeIf(std::not_fn(overflows));
        for (const QQuickItem *view : std::as_const(views)) {
            const QString screen = app().navigator()->current();
            const QVariant row = view->property("currentIndex");
            const QVariant top = view->property("contentY");
            m_screen->reveal(*view);
            // A view around this one takes a stroke for itself, if that can still move it.
            for (int stroke = 0; stroke < 4 && view->property("contentY") == top; ++stroke)
                m_screen->scroll(*view, view->property("atYEnd").toBool() ? 200 : -200);
            QVERIFY2(view->property("contentY") != top, "A drag scrolls");
            QVERIFY2(app().navigator()->current() == screen
                         && itemsInFront(window()).first() == front
                         && view->property("currentIndex") == row,
                     "A drag chooses nothing");
        }
        if (!front->inherits("QQuickPopupItem")) {
            m_screen->tapNamed("hint help");
            m_screen->find("text", "Close");
        }
    }

    void aTapActsOnceAndLeavesNothingLit_data() { addScenes({{960, 540}}); }
    void aTapActsOnceAndLeavesNothingLit()
    {
        QFETCH(const QString, name);
        reach(name);
        bool isFresh = true;
        QList<qsizetype> untried;
        const QList<QQuickItem *> targets = targetsIn(window());
        for (qsizetype index = 0; index < targets.size(); ++index) {
            if (isNew(*targets[index]) && !reachesTheNetwork(*targets[index]))
                untried << index;
        }
        for (const qsizetype index : std::as_const(untried)) {
            if (!std::exchange(isFresh, false))
                reach(name);
            // A game's chance may have made fewer this time.
            if (QQuickItem *target = targetsIn(window()).value(index))
                expectATapToActOnce(*target);
            if (QTest::currentTestFailed())
                return;
        }
    }

    void theLayoutChangesOnlyOnceTheFingerOrButtonIsUp()
    {
        enter(*m_player, *std::ranges::find(everyScene(), "history", &Scene::name));
        const QQuickItem &hint = named("hint help");
        const auto isLarge = [&] {
            m_player->settle();
            return hint.height() >= least;
        };
        m_screen->press(0, {1, 1});
        QVERIFY(!isLarge());
        m_screen->lift(0);
        QVERIFY(isLarge());
        QTest::mouseMove(&window(), {3, 3});
        QTest::mousePress(&window(), Qt::LeftButton, {}, {3, 3});
        QVERIFY(isLarge());
        QTest::mouseRelease(&window(), Qt::LeftButton, {}, {3, 3});
        QVERIFY(!isLarge());
        m_screen->tapAt({1, 1});
        QVERIFY(isLarge());
        QTest::keyClick(&window(), Qt::Key_Tab);
        QVERIFY(!isLarge());
    }

    void aStepperGoesBothWaysAndTakesEveryTap()
    {
        reach("new network game");
        ChoiceModel &games = *m_player->network().newGame()->game();
        const QList<QQuickItem *> items = itemsInFront(window());
        const QQuickItem &stepper = **std::ranges::find_if(items, [&](const QQuickItem *item) {
            return item->property("choice").value<ChoiceModel *>() == &games;
        });
        const int first = games.index();
        for (const auto tap : {Robot::Click::Single, Robot::Click::Again, Robot::Click::Again})
            m_screen->tapAt(stepper.mapToScene({stepper.width() - 20, 22}), tap);
        QCOMPARE(games.index(), first + 3);
        m_screen->tapAt(stepper.mapToScene({40, 22}));
        QCOMPARE(games.index(), first + 2);
    }

    void aSecondTapOpensARow()
    {
        reach("history");
        const QQuickItem &row = m_screen->find("text", "Classic Tic-Tac-Toe");
        m_screen->tap(row);
        QCOMPARE(app().navigator()->current(), "History");
        m_screen->tap(row);
        QCOMPARE(app().navigator()->current(), "Replay");
    }

    void aSliderIsDragged()
    {
        reach("settings");
        const QList<QQuickItem *> targets = targetsIn(window());
        const QQuickItem &slider = **std::ranges::find_if(
            targets, [](const QQuickItem *item) { return item->inherits("QQuickSlider"); });
        m_screen->reveal(slider);
        const Setting &volume = *slider.property("setting").value<Setting *>();
        QVERIFY(volume.value() > 0);
        m_screen->drag(middleOf(slider), slider.mapToScene({0, 22}));
        QCOMPARE(volume.value(), 0);
    }

    void aCardsContinueButtonResumes()
    {
        reach("library");
        m_screen->tapText("Continue");
        m_player->await("Match");
        QCOMPARE(app().match()->match().steps().size(), 1U);
    }
};

QTEST_MAIN(TouchAuditTest)
#include "TouchAuditTest.moc"
