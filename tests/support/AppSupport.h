// The whole program without its window, on a file of the test's own.
#pragma once

#include "core/Text.h"
#include "support/AppParts.h"
#include "support/StorageSupport.h"

#include <QTest>

namespace gameverse::testing {

struct OwnApp {
    App app{nullptr};
};

class RunningApp : private OwnApp, public AppParts {
public:
    explicit RunningApp(const QString &path) : AppParts(app)
    {
        app.start(
            {.databasePath = path,
             .approvedEnginesPath = path == DataPlace::inMemory ? QString() : path + ".engines",
             .silentAudio = true});
        settle();
    }

    /// Waits for the store's work, and for the work that its replies ask for. The file need not be
    /// one that opens.
    void settle() const
    {
        for (int round = 0; round < 3; ++round)
            failureOf([](Database &) {});
    }

    /// It throws if the work fails.
    void onStore(const std::function<void(Database &)> &work) const
    {
        if (const std::optional<StorageError> failure = failureOf(work))
            throw StorageError(*failure);
    }

    void play(const QString &moves) const
    {
        for (const QString &move : moves.split(' '))
            QVERIFY2(match()->play(move), qPrintable(match()->narrator()->status()));
        settle();
    }

    /// Those of the round in play.
    QString steps() const
    {
        return QString::fromStdString(joined(match()->match().record().rounds.back(), " "));
    }

    void winAMatch() const
    {
        begin("classic_tic_tac_toe");
        play(firstWins);
    }

    static constexpr auto firstWins = "a1 b1 a2 b2 a3";

private:
    std::optional<StorageError> failureOf(const std::function<void(Database &)> &work) const
    {
        QEventLoop loop;
        std::optional<StorageError> failure;
        const auto job = [work](Database &database) {
            work(database);
            return true;
        };
        context().store.run(
            &loop, job, [&](bool) { loop.quit(); },
            [&](const StorageError &error) {
                failure = error;
                loop.quit();
            });
        loop.exec();
        return failure;
    }
};

} // namespace gameverse::testing
