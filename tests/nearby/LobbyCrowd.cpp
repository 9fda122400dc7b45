// A crowd on the usual port of loopback, and a game announced from the address given. It is for a
// network namespace of a test's own.
// Usage: LobbyCrowd ADDRESS
#include "services/net/NearbyAnnouncer.h"
#include "support/Crowd.h"

#include <iostream>

using namespace gameverse;
using namespace gameverse::testing;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Crowd crowd(protocol::usualPort);
    crowd.challengeAnyoneCalled("Player 1");
    NearbyAnnouncer announcer;
    const protocol::Listing game{
        .id = "BBBBBB", .setup = {"go", "19", "30+20", "9"}, .names = {Crowd::longName.data(), ""}};
    const auto cause =
        announcer.start(QHostAddress(QCoreApplication::arguments().value(1)), {game, 9});
    std::cout << cause.value_or("ready").toStdString() << std::endl;
    return QCoreApplication::exec();
}
