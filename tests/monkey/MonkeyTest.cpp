// Seeded clicks, double clicks and keys at random, from every screen and dialog. Nothing may crash,
// warn or lose the focus. It can type an address and save a file anywhere, so ctest runs it where
// there is only loopback, and only /tmp can be written.
#include "core/Random.h"
#include "shell/input/Keymap.h"
#include "support/Scenes.h"
#include "support/Showing.h"
#include "support/TestSupport.h"

#include <QNetworkInterface>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

class Monkey {
public:
    Monkey(PlayerWindow &player, std::uint64_t seed) : m_player(player), m_random(seed) {}

    /// It says what it did.
    QString act()
    {
        const int lot = m_random.below(100);
        if (lot < 45)
            return click(lot < 18);
        if (lot < 90)
            return press();
        return lot < 98 ? type() : resize();
    }

private:
    QString click(bool twice)
    {
        QList<QQuickItem *> targets = itemsInFront(m_player.window());
        targets.removeIf([](const QQuickItem *item) {
            return !item->inherits("QQuickAbstractButton") && !item->inherits("QQuickMouseArea")
                && !item->inherits("QQuickTextInput");
        });
        const bool isAimed = !targets.isEmpty() && m_random.chanceInHundred(85);
        const QRectF area = isAimed
            ? areaOf(*targets[m_random.below(static_cast<int>(targets.size()))])
            : QRectF({}, m_player.window().size());
        const QPoint place(qRound(m_random.between(area.left(), area.right())),
                           qRound(m_random.between(area.top(), area.bottom())));
        Robot &hand = m_player.keys();
        hand.clickAt(place);
        if (twice && m_player.window().isVisible()) {
            Robot::pause({});
            hand.clickAt(place, Robot::Click::Again);
        }
        return QStringLiteral("%1 %2,%3")
            .arg(twice ? "double" : "click")
            .arg(place.x())
            .arg(place.y());
    }

    QString press()
    {
        static const std::vector<QKeyCombination> keys = [] {
            std::vector<QKeyCombination> all;
            for (const auto &[name, binding] : defaultKeymap()) {
                for (const KeyBinding::Key &key : binding.keys) {
                    if (key.hasKey())
                        all.push_back(key.combination);
                }
            }
            return all;
        }();
        const std::vector<QKeyCombination> usual{Qt::Key_Return, Qt::Key_Tab, Qt::Key_Down,
                                                 Qt::Key_Right, Qt::Key_Escape};
        const QKeyCombination key = m_random.among(m_random.chanceInHundred(50) ? usual : keys);
        QTest::keyClick(&m_player.window(), key.key(), key.keyboardModifiers());
        return QKeySequence(key).toString();
    }

    QString type()
    {
        const std::vector<QString> texts{"e4",    "a1",     "11-15", "pass",
                                         "<b>%1", "ñ عربي", "0",     "';--"};
        const QString &text = m_random.among(texts);
        m_player.keys().type(text);
        return "type " + text;
    }

    QString resize()
    {
        const QSize size(960 + m_random.below(1000), 540 + m_random.below(560));
        m_player.window().resize(size);
        return QStringLiteral("resize %1x%2").arg(size.width()).arg(size.height());
    }

    PlayerWindow &m_player;
    Random m_random;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private Q_SLOTS:
    void initTestCase()
    {
        for (const QNetworkInterface &link : QNetworkInterface::allInterfaces())
            QVERIFY2(link.flags().testFlag(QNetworkInterface::IsLoopBack), "Run it through ctest.");
        QVERIFY2(!QFileInfo(TEST_DATA_DIR).isWritable(), "Run it through ctest.");
        for (const char *name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            qputenv(name, m_home.path().toUtf8());
        QGuiApplication::setQuitOnLastWindowClosed(false);
    }

    void nothingBreaks_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < everyScene().size(); ++index)
            QTest::newRow(qPrintable(everyScene()[index].name)) << index;
    }

    void nothingBreaks()
    {
        QFETCH(const int, index);
        QTest::failOnWarning(QRegularExpression("qrc:|QML|QObject|QPainter|QSql|QThread"));
        PlayerWindow player(DataPlace::inMemory, "Ada");
        enter(player, everyScene()[index]);
        Monkey monkey(player,
                      Random(static_cast<std::uint64_t>(
                                 qEnvironmentVariableIntValue("GAMEVERSE_MONKEY_SEED")))
                          .branch(static_cast<std::uint64_t>(index))
                          .next());
        QStringList trail;
        for (int step = repetitions(25, 300); step > 0; --step) {
            trail << monkey.act();
            if (!player.window().isVisible())
                player.window().show();
            player.keys();
            player.settle();
            const auto hasFocusInSight = [&window = player.window()] {
                const QQuickItem *focused = window.activeFocusItem();
                return focused != nullptr && focused->isVisible()
                    && focused != window.contentItem();
            };
            QVERIFY2(QTest::qWaitFor(hasFocusInSight) && !QTest::currentTestFailed(),
                     qPrintable(player.app().navigator()->current() + ": "
                                + trail.last(std::min<qsizetype>(trail.size(), 25)).join(" | ")));
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
