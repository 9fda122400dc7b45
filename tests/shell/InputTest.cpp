// What an action takes, and which held keys repeat.
#include "shell/input/Action.h"
#include "shell/input/KeyHandler.h"
#include "shell/input/KeyRepeatGuard.h"

#include <QKeyEvent>
#include <QSignalSpy>
#include <QTest>

using namespace gameverse;

namespace {

class KeyCounter : public QObject {
public:
    int presses = 0;

    bool event(QEvent *event) override
    {
        presses += event->type() == QEvent::KeyPress ? 1 : 0;
        return true;
    }
};

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLoneKeyIsLabelledWithItsName()
    {
        for (const auto &[name, binding] : keymap()) {
            if (binding.keys.size() == 1 && binding.keys.front().hasKey()
                && !binding.label.isEmpty())
                QCOMPARE(QString::fromStdString(binding.label.text()),
                         QKeySequence(binding.keys.front().combination)
                             .toString()
                             .replace("Return", "Enter"));
        }
    }

    void anActionRepeatsOnlyIfItsBindingSaysSo()
    {
        for (const auto &[name, key, times] :
             {std::tuple("undo", Qt::Key_Z, 2), {"resign", Qt::Key_R, 1}}) {
            Action action;
            action.setName(name);
            const QSignalSpy triggered(&action, &Action::triggered);
            for (const bool repeats : {false, true})
                QVERIFY(action.handle(
                    QKeyEvent(QEvent::KeyPress, key, Qt::ControlModifier, {}, repeats)));
            QVERIFY(!action.handle(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier)));
            action.setProperty("enabled", false);
            QVERIFY(!action.handle(QKeyEvent(QEvent::KeyPress, key, Qt::ControlModifier)));
            QCOMPARE(triggered.size(), times);
        }
    }

    void aModifierThatNoActionNamesIsOverlookedOnlyWhereItMeansNothing()
    {
        QObject control;
        KeyHandler handler;
        handler.setTarget(&control);
        auto actions = handler.actionList();
        QStringList done;
        for (const char *name : {"backspace", "ends", "enter", "continue", "leftRight", "read"}) {
            auto *action = new Action(&handler);
            action->setName(name);
            connect(action, &Action::triggered, this, [&done, name] { done << name; });
            actions.append(&actions, action);
        }
        for (const QKeyCombination key :
             {Qt::SHIFT | Qt::Key_Backspace, Qt::CTRL | Qt::Key_End, Qt::SHIFT | Qt::Key_Return,
              Qt::SHIFT | Qt::Key_Left, Qt::CTRL | Qt::Key_Return, Qt::SHIFT | Qt::Key_F3}) {
            QKeyEvent press(QEvent::KeyPress, key.key(), key.keyboardModifiers());
            QCoreApplication::sendEvent(&control, &press);
        }
        QCOMPARE(done, (QStringList{"backspace", "ends", "continue", "leftRight"}));
    }

    void aHeldKeyMovesAgainButActivatesOnce_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("presses");
        QTest::newRow("Return") << int(Qt::Key_Return) << 1;
        QTest::newRow("Space") << int(Qt::Key_Space) << 1;
        QTest::newRow("Escape") << int(Qt::Key_Escape) << 1;
        QTest::newRow("F1") << int(Qt::Key_F1) << 1;
        QTest::newRow("Left") << int(Qt::Key_Left) << 3;
        QTest::newRow("Backspace") << int(Qt::Key_Backspace) << 3;
    }
    void aHeldKeyMovesAgainButActivatesOnce()
    {
        QFETCH(const int, key);
        const KeyRepeatGuard guard;
        KeyCounter counter;
        for (const bool repeats : {false, true, true}) {
            QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, {}, repeats);
            QCoreApplication::sendEvent(&counter, &press);
        }
        QTEST(counter.presses, "presses");
    }

    void aRepeatThatQtHasNotMarkedActivatesNothing()
    {
        const KeyRepeatGuard guard;
        KeyCounter counter;
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Return, Qt::NoModifier, 36, 0, 0);
            event.setTimestamp(time);
            QCoreApplication::sendEvent(&counter, &event);
        };
        send(QEvent::KeyPress, 1000);
        send(QEvent::KeyRelease, 1500);
        send(QEvent::KeyPress, 1500);
        QCOMPARE(counter.presses, 1);
        send(QEvent::KeyRelease, 1520);
        send(QEvent::KeyPress, 1600);
        QCOMPARE(counter.presses, 2);
        // As they come through a screen reader.
        send(QEvent::KeyRelease, 0);
        send(QEvent::KeyPress, 0);
        QCOMPARE(counter.presses, 3);
    }

    void aHeldPassPassesOnce()
    {
        const KeyRepeatGuard guard;
        KeyCounter counter;
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_P, Qt::ControlModifier, {}, true);
        QCoreApplication::sendEvent(&counter, &repeat);
        QCOMPARE(counter.presses, 0);
    }
};

QTEST_MAIN(InputTest)
#include "InputTest.moc"
