// The least that a Qt Quick program can show: the floor for start-up time.
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData("import QtQuick\nWindow { width: 1280; height: 720; visible: true }");
    return QGuiApplication::exec();
}
