// Ping Pong's physics, its rules and its independence of the frame rate.
#include "support/PingPongPlayers.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::ping_pong;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

constexpr double oneStep = 1.0 / stepsPerSecond;
constexpr double slack = 1e-9;

bool overlapsPaddle(const Court &court, Side side)
{
    const double middle = Court::paddleInset + Court::paddleWidth / 2;
    const double x = side == Side::First ? middle : Court::width - middle;
    return std::abs(court.ball().x - x) < Court::paddleWidth / 2 + Court::ballRadius - slack
        && std::abs(court.ball().y - court.paddle(side)) < Court::reach - slack;
}

/// Plays a level ball into the left paddle, that far below its middle.
Court afterHitAt(double offset, double speed = Court::baseSpeed)
{
    Court court;
    court.launch({200, Court::height / 2 + offset}, Side::First, 0, speed);
    while (court.moveBall(oneStep) == Court::Contact::None) {
    }
    return court;
}

int stepsUntil(PingPong &match, Event wanted, Input input = {})
{
    int steps = 1;
    while (match.step(input) != wanted)
        ++steps;
    return steps;
}

/// Every event of a match with its step, played with one timetable of keys at that frame rate.
std::vector<std::pair<int, Event>> eventsAt(int framesPerSecond, Court &finalCourt)
{
    using Time = FixedStepLoop::Time;
    PingPong match({.computers = {.second = Level::Medium}, .seed = 5});
    Random fingers(9);
    FixedStepLoop loop;
    Time nextKey{};
    std::vector<std::pair<int, Event>> events;
    int steps = 0;
    for (int frame = 1; match.result() == Result::Ongoing; ++frame) {
        const Time now = Time(1s) * frame / framesPerSecond;
        for (; nextKey <= now; nextKey += 1ms * (5 + fingers.below(300)))
            loop.changeInput(nextKey, pressing(fingers.below(3) - 1));
        loop.advanceTo(now, [&](Input input) {
            if (const Event event = match.step(input); event != Event::None)
                events.emplace_back(steps, event);
            ++steps;
            return true;
        });
    }
    finalCourt = match.court();
    return events;
}

} // namespace

class PingPongTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFrameRateChangesNothing()
    {
        Court at60;
        const auto events = eventsAt(60, at60);
        QVERIFY(std::ranges::count(events, Event::PaddleHit, &std::pair<int, Event>::second) > 0);
        for (const int rate : {30, 144}) {
            Court other;
            QVERIFY(eventsAt(rate, other) == events);
            QVERIFY(other == at60);
        }
    }

    void aStallIsSkipped()
    {
        FixedStepLoop loop;
        int steps = 0;
        const auto count = [&](Input) { return ++steps > 0; };
        loop.advanceTo(54ms, count);
        QCOMPARE(steps, 6);
        QCOMPARE(loop.fraction(), 0.48);
        loop.advanceTo(5s, count);
        QCOMPARE(steps, 7);
    }

    void theBallStaysOutOfWallsAndPaddlesAndNeverSticks()
    {
        Random random(1);
        int corners = 0;
        int glances = 0;
        for (int steps = 0; steps < repetitions(1'200'000, 30'000'000);) {
            Court court;
            court.launch({Court::width / 2, random.between(12, 488)}, random.among(bothSides),
                         random.between(-0.86, 0.86), Court::topSpeed);
            double aim = Court::reach;
            int sinceHit = 0;
            for (auto contact = Court::Contact::None; contact != Court::Contact::Goal; ++steps) {
                // Meet the ball with a corner, and if it slips past, try to crush it.
                const Court before = court;
                const Side side = court.receiver();
                const double target =
                    court.distanceToGo() < 0 ? court.ball().y : court.arrival().y + aim;
                PerSide<double> drives;
                drives[side] = std::clamp((target - court.paddle(side)) / 5, -1.0, 1.0);
                court.movePaddles(drives, oneStep);
                contact = court.moveBall(oneStep);

                QVERIFY(court.ball().y >= Court::ballRadius
                        && court.ball().y <= Court::height - Court::ballRadius);
                QVERIFY(!overlapsPaddle(court, Side::First)
                        && !overlapsPaddle(court, Side::Second));
                QVERIFY(
                    std::hypot(court.ball().x - before.ball().x, court.ball().y - before.ball().y)
                    <= Court::topSpeed * oneStep + slack);
                QCOMPARE(court.receiver() != side, contact == Court::Contact::Paddle);
                const double offCentre = std::abs(court.ball().y - court.paddle(side));
                if (contact == Court::Contact::Paddle) {
                    QVERIFY(before.distanceToGo() >= 0);
                    corners += offCentre > Court::paddleHeight / 2 ? 1 : 0;
                    aim = random.among(std::array{-1, 1}) * (Court::reach + random.between(-8, 4));
                    sinceHit = 0;
                } else {
                    QVERIFY(before.distanceToGo() - court.distanceToGo()
                            >= Court::topSpeed * oneStep / 2 - slack);
                    glances +=
                        court.distanceToGo() < 0 && std::abs(offCentre - Court::reach) < slack ? 1
                                                                                               : 0;
                    QVERIFY(++sinceHit < 3 * stepsPerSecond);
                }
            }
        }
        QCOMPARE_GT(corners, 500);
        QCOMPARE_GT(glances, 500);
    }

    void theAngleFollowsThePointOfContact()
    {
        const auto degreesAfter = [](double offset) {
            Court court = afterHitAt(offset);
            const Vector from = court.ball();
            court.moveBall(oneStep);
            return qRound(
                qRadiansToDegrees(std::atan2(court.ball().y - from.y, court.ball().x - from.x)));
        };
        QCOMPARE((QList{degreesAfter(-65.9), degreesAfter(0), degreesAfter(33)}),
                 (QList{-60, 0, 26}));
        QCOMPARE(afterHitAt(66.1).receiver(), Side::First);
    }

    void eachReturnIsFasterUpToTheCap()
    {
        QCOMPARE(afterHitAt(0).speed(), 470 * 1.04);
        QCOMPARE(afterHitAt(0, 880).speed(), 900);
    }

    void aPointFreezesThenResetsThenCountsDown()
    {
        PingPong match({.computers = {.second = Level::Hard}, .seed = 2});
        QCOMPARE(stepsUntil(match, Event::Serve), 360);
        stepsUntil(match, Event::Point, pressing(-1));
        const Court frozen = match.court();
        match.step(pressing(1));
        QVERIFY(match.court() == frozen);

        for (const int count : {3, 2, 1}) {
            stepsUntil(match, Event::Count);
            QCOMPARE(match.count(), count);
        }
        QCOMPARE(match.court().paddle(Side::First), Court::height / 2);
        QCOMPARE(match.court().speed(), Court::baseSpeed);
        QCOMPARE(match.court().receiver(), opposite(match.lastScorer()));
    }

    void eachPointIsCountedOnceAndFiveEndTheMatch()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            PingPong match({.seed = seed});
            int points = 0;
            for (int step = 0; step < 200 * stepsPerSecond; ++step)
                points +=
                    match.step(pressing(-1).with(Control::LetterDown)) == Event::Point ? 1 : 0;
            QCOMPARE(match.points().first + match.points().second, points);
            QCOMPARE(match.points()[match.lastScorer()], 5);
            QCOMPARE(match.result(), winFor(match.lastScorer()));
        }
    }

    void eachPersonHasTheirKeys()
    {
        const auto paddlesAfter = [](PingPong::Setup setup, Control control) {
            PingPong match(setup);
            for (int step = 0; step < 30; ++step)
                match.step(Input().with(control));
            return QList{qRound(match.court().paddle(Side::First)),
                         qRound(match.court().paddle(Side::Second))};
        };
        QCOMPARE(paddlesAfter({}, Control::LetterUp), (QList{110, 250}));
        QCOMPARE(paddlesAfter({}, Control::ArrowDown), (QList{250, 390}));
        QCOMPARE(paddlesAfter({.computers = {.second = Level::Easy}}, Control::ArrowDown),
                 (QList{390, 250}));
        QCOMPARE(paddlesAfter({.pace = relaxedPace}, Control::LetterUp), (QList{166, 250}));
    }

    void theGuideNamesTheArrivalAndQuickensAsItNears()
    {
        Court court;
        const QList<std::pair<double, Aim>> aims{{40, Aim::FarAbove},
                                                 {170, Aim::Above},
                                                 {280, Aim::OnPaddle},
                                                 {330, Aim::Below},
                                                 {460, Aim::FarBelow}};
        for (const auto &[y, aim] : aims) {
            court.launch({1000, y}, Side::First, 0);
            QCOMPARE(aimOf(court), aim);
        }

        Guide guide;
        QList<int> gaps;
        for (int since = 0; court.moveBall(oneStep) != Court::Contact::Goal; ++since) {
            if (guide.step(court, true))
                gaps.prepend(std::exchange(since, 0));
        }
        gaps.removeLast();
        QVERIFY(std::ranges::is_sorted(gaps));
        QVERIFY(gaps.last() > 2 * gaps.first());
    }
};

QTEST_APPLESS_MAIN(PingPongTest)
#include "PingPongTest.moc"
