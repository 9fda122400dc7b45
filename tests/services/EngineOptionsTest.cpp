// What a UCI engine declares, the strengths that follow from it, and which options need approval.
#include "services/external/ApprovedEngines.h"
#include "services/external/EngineStrength.h"
#include "support/FakeEngine.h"

#include <QJsonDocument>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;
using Scale = EngineStrength::Scale;
using Values = QMap<QString, QString>;

namespace {

UciOption declared(const QString &declaration)
{
    return UciOption::read("option name " + declaration).value();
}

const UciOption skill = declared("Skill Level type spin default 20 min 0 max 20");
const UciOption limit = declared("UCI_LimitStrength type check default false");
const UciOption elo = declared("UCI_Elo type spin default 1320 min 1320 max 3190");

} // namespace

class EngineOptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachTypeIsRead()
    {
        const UciOption spin = declared("Contempt type spin min -300 max 300 default -12");
        QCOMPARE(std::tuple(spin.defaultValue, spin.minimum, spin.maximum),
                 std::tuple(QString("-12"), -300, 300));
        const UciOption combo =
            declared("Play Style type combo default normal var Very Solid var Normal");
        QCOMPARE(combo.name, "Play Style");
        QCOMPARE(combo.choices, (QStringList{"Very Solid", "Normal"}));
        QCOMPARE(combo.defaultValue, "Normal");
        QCOMPARE(declared("Book type check default True").defaultValue, "true");
        QCOMPARE(declared("Path type string default <empty>").defaultValue, "");
        QCOMPARE(declared("Path type string default my var max.bin").defaultValue,
                 "my var max.bin");
        QCOMPARE(declared("Clear Hash type button").type, UciOption::Type::Button);
    }

    void othersAreNotOffered()
    {
        for (const char *declaration :
             {"Ponder type check default true", "UCI_Chess960 type check default false",
              "X type dial default 1", "X type spin default 1 min 5 max 2", "type check"})
            QVERIFY2(!UciOption::read(QString("option name ") + declaration), declaration);
    }

    void aValueFitsItsOptionAndStaysOnOneLine()
    {
        QVERIFY(!skill.accepted("21") && !skill.accepted("1.5") && !skill.accepted("3\nquit"));
        QVERIFY(!limit.accepted("true\nquit"));
        QCOMPARE(elo.commandFor({{{"UCI_Elo", "900"}}}), "setoption name UCI_Elo value 1320");
        const UciOption path = declared("Path type string default book.bin");
        QCOMPARE(path.commandFor({{{"Path", QString("é\u2028a\u0085b") + QChar::Null + "c\r"}}}),
                 "setoption name Path value é a b c");
        QCOMPARE(path.commandFor({{{"Path", ""}}}), "setoption name Path value <empty>");
        QCOMPARE(path.commandFor({}), "");
    }

    void strengthIsARatingWhereTheEngineHasOne()
    {
        const UciOptions options{skill, limit, elo};
        const QList<EngineStrength> offered = EngineStrength::offeredBy(options);
        QCOMPARE(
            offered.first(3),
            (QList<EngineStrength>{{Scale::Elo, 1320}, {Scale::Elo, 1350}, {Scale::Elo, 1400}}));
        QCOMPARE(offered.last(2), (QList<EngineStrength>{{Scale::Elo, 3190}, {}}));

        EngineSettings settings{{{"Skill Level", "3"}}};
        QCOMPARE(EngineStrength::in(settings, options), (EngineStrength{Scale::Skill, 3}));
        offered.first().setIn(settings, options);
        QCOMPARE(settings.options, (Values{{"UCI_LimitStrength", "true"}, {"UCI_Elo", "1320"}}));
        QCOMPARE(EngineStrength::in(settings, options), offered.first());
        offered.last().setIn(settings, options);
        QCOMPARE(settings.options, Values());
    }

    void otherwiseItIsASkillLevelOrNothing()
    {
        const QList<EngineStrength> offered = EngineStrength::offeredBy({skill, elo});
        QCOMPARE(offered.size(), 21);
        EngineSettings settings;
        offered[4].setIn(settings, {skill, elo});
        QCOMPARE(settings.options, (Values{{"Skill Level", "4"}}));
        QCOMPARE(EngineStrength::offeredBy({}).size(), 1);
        QVERIFY(EngineStrength::offeredBy({declared("Skill Level type spin default 1")}).size()
                < 50);
    }

    void damagedSettingsAreLeftAsUsual()
    {
        const EngineSettings sound{{{"Hash", "64"}}, 500ms, 1000};
        QCOMPARE(EngineSettings::fromJson(sound.toJson()), sound);
        const auto damaged =
            QJsonDocument::fromJson(R"({"options":{"a":[]},"move_time":-5,"nodes":1e30})");
        QCOMPARE(EngineSettings::fromJson(damaged.object()), EngineSettings());
    }

    void anOptionNeedsApprovalUnlessItIsAStrength()
    {
        const FakeEngine fake(":");
        const QString command = fake.command();
        ApprovedEngines approved;
        approved.keepIn(command + ".ini");
        approved.approve(command);
        QVERIFY(!approved.needsApproval(command, {{{"UCI_Elo", "1500"}}, 2s, 100}));
        QVERIFY(approved.needsApproval(command, {{{"UCI_Elo", "/etc/passwd"}}}));
        const EngineSettings logging{{{"Debug Log File", "log"}}};
        QVERIFY(approved.needsApproval(command, logging));
        approved.approve(command, logging);
        approved.remember(command, logging);

        ApprovedEngines later;
        later.keepIn(command + ".ini");
        QVERIFY(!later.needsApproval(command, logging));
        QVERIFY(later.needsApproval(command, {{{"Debug Log File", "thesis"}}}));
        QCOMPARE(later.settingsFor(command), logging);
        QCOMPARE(later.settingsFor('"' + command + "\" --other"), EngineSettings());
    }

    void nothingInAnOptionIsHiddenFromTheEye()
    {
        QCOMPARE(spelledOutOptions({{{"Log File", "a\nb"}, {"Skill Level", "3"}}}),
                 QStringList{R"("Log File" = "a\nb")"});
    }
};

QTEST_GUILESS_MAIN(EngineOptionsTest)
#include "EngineOptionsTest.moc"
