// The whole program without its window, on a file of the test's own.
#pragma once

#include "App.h"
#include "StorageSupport.h"
#include "core/Text.h"

#include <QTest>

namespace gameverse::testing {

class RunningApp : public App {
public:
    explicit RunningApp(const QString &path)
    {
        start({.databasePath = path,
               .approvedEnginesPath = path == DataPlace::inMemory ? QString() : path + ".engines",
               .silentAudio = true});
        settle();
    }

    /// Waits for the store's work, and for the work that its replies ask for.
    void settle()
    {
        for (int round = 0; round < 3; ++round)
            onStore([](Database &) {});
    }

    void onStore(const std::function<void(Database &)> &work)
    {
        QEventLoop loop;
        const auto job = [work](Database &database) {
            work(database);
            return true;
        };
        store().run(
            &loop, job, [&](bool) { loop.quit(); }, [&](const StorageError &) { loop.quit(); });
        loop.exec();
    }

    /// Between two people.
    void begin(const QString &gameKey, const QString &format = {})
    {
        library()->choose(gameKey);
        setup()->mode()->chooseKey(betweenPeopleKey);
        setup()->format()->chooseKey(format);
        setup()->start();
    }

    void play(const QString &moves)
    {
        for (const QString &move : moves.split(' '))
            QVERIFY2(match()->play(move), qPrintable(match()->narrator()->status()));
        settle();
    }

    /// Those of the round in play.
    QString steps()
    {
        return QString::fromStdString(joined(match()->match().record().rounds.back(), " "));
    }

    void winAMatch()
    {
        begin("classic_tic_tac_toe");
        play(firstWins);
    }

    static constexpr auto firstWins = "a1 b1 a2 b2 a3";
};

} // namespace gameverse::testing
