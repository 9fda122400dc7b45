#include "support/ServerScenes.h"

#include "support/Crowd.h"

namespace gameverse::testing {
namespace {

/// It lasts as long as the window, or until the next scene's.
class WindowsCrowd : public QObject, public Crowd {
public:
    explicit WindowsCrowd(QObject *window) : QObject(window) { setObjectName("crowd"); }
};

Client &clientOf(PlayerWindow &window)
{
    return window.network().connection().client();
}

void lobby(PlayerWindow &window, bool isChallenged = false)
{
    delete window.window().findChild<QObject *>("crowd");
    auto *crowd = new WindowsCrowd(&window.window());
    if (isChallenged)
        crowd->challengeAnyoneCalled("Player 1");
    window.app().program().openNetworkPlay();
    window.network().follow(std::get<Invitation>(Invitation::read(crowd->address())), false);
    waitUntil("the lobby", [&] {
        const RemoteLobby &remote = clientOf(window).lobby();
        return isChallenged ? !remote.challenges().isEmpty() : !remote.people().isEmpty();
    });
}

void match(PlayerWindow &window)
{
    lobby(window);
    const QString rival = clientOf(window).lobby().people().at(1).tag;
    window.network().connection().create(
        {.setup = {"chess"}, .side = Side::First, .opponent = rival}, window.network().player(),
        false);
    window.await("NetworkMatch");
}

void ending(PlayerWindow &window)
{
    match(window);
    for (const char *move : {"e4", "d4", "c4"}) {
        waitUntil("its turn", [&] { return window.match().input()->isOpen(); });
        window.match().play(move);
    }
    waitUntil("the other's leaving", [&] { return window.match().rematchNote().contains("left"); });
    window.match().showResult();
}

std::function<void(PlayerWindow &)> fromLobby(const QString &button)
{
    return [button](PlayerWindow &window) {
        lobby(window);
        window.keys().clickText(button);
    };
}

} // namespace

QList<Scene> serverScenes()
{
    return {
        {"lobby", [](PlayerWindow &window) { lobby(window, true); }},
        {"quick pairing", fromLobby("Quick Pairing")},
        {"seeking",
         [](PlayerWindow &window) {
             lobby(window);
             window.network().seek({{"chess"}});
             window.await("Pairing");
         }},
        {"new server tournament", fromLobby("New Tournament")},
        {"server tournament",
         [](PlayerWindow &window) {
             fromLobby("New Tournament")(window);
             window.keys().press(Qt::Key_Return);
             window.await("ServerTournament");
         }},
        {"network match", match},
        {"phrases",
         [](PlayerWindow &window) {
             match(window);
             window.match().openDialog("phrases");
         }},
        {"network ending", ending},
    };
}

} // namespace gameverse::testing
