// A real window that is told on standard input what its player does, a line at a time. It answers
// each line with one that begins "done" or "failed".
// Usage: NearbyPlayer DATA_FILE NAME
#include "features/online/NearbyModel.h"
#include "support/PlayerWindow.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#include <iostream>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QString perform(PlayerWindow &window, const QString &verb, const QString &rest)
{
    if (verb == "host")
        return window.host("classic_tic_tac_toe", "none", rest.section(' ', 0, 0),
                           rest.section(' ', 1));
    if (verb == "history")
        return window.history().join(';');
    if (verb == "rows") {
        QStringList rows;
        for (const TableRow &row : window.app().screen<NearbyModel>()->table()->rows()->all())
            rows << row.spoken;
        return rows.join(';');
    }
    const std::map<QString, std::function<void()>> acts{
        {"network", [&] { window.openNetworkPlay(); }},
        {"activate", [&] { window.activate(rest); }},
        {"focus", [&] { window.keys().awaitFocusOn(rest); }},
        {"enter", [&] { window.keys().press(Qt::Key_Return); }},
        {"escape", [&] { window.keys().press(Qt::Key_Escape); }},
        {"move", [&] { window.move(rest); }},
        {"hear", [&] { window.awaitSpoken(rest); }},
        {"screen", [&] { window.await(rest); }},
        {"dialog", [&] { window.awaitDialog(rest); }},
    };
    acts.at(verb)();
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    PlayerWindow window(QCoreApplication::arguments().value(1),
                        QCoreApplication::arguments().value(2));
    QSocketNotifier input(0, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        std::string line;
        if (!std::getline(std::cin, line)) {
            QCoreApplication::exit();
            return;
        }
        input.setEnabled(false);
        try {
            const QString order = QString::fromStdString(line);
            const QString answer = perform(window, order.section(' ', 0, 0), order.section(' ', 1));
            std::cout << "done " << answer.toStdString() << std::endl;
        } catch (const std::exception &error) {
            std::cout << "failed " << error.what() << ", having heard "
                      << window.spoken.join(' ').toStdString() << std::endl;
        }
        input.setEnabled(true);
    });
    return QCoreApplication::exec();
}
