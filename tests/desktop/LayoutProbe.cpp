// A window that prints Ping Pong's line about its keys, and then whether each key moves a paddle
// up.
#include "features/arcade/HeldKeys.h"
#include "support/AppParts.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRasterWindow>

#include <iostream>

using namespace gameverse;

namespace {

class Probe : public QRasterWindow {
protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).fillRect(0, 0, width(), height(), Qt::black);
    }
    void focusInEvent(QFocusEvent *) override { std::cout << "focused" << std::endl; }
    void keyPressEvent(QKeyEvent *event) override
    {
        std::cout << event->text().toStdString()
                  << (controlOf(*event) == Control::LetterUp ? " up" : " other") << std::endl;
    }
};

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    App program(nullptr);
    const testing::AppParts app(program);
    app.openSetup("ping_pong");
    std::cout << app.setup()->rules().filter("left paddle").value(0).toStdString() << std::endl;
    Probe probe;
    probe.resize(300, 200);
    probe.show();
    return QGuiApplication::exec();
}
