#include "App.h"

#include <QQmlComponent>
#include <QQmlEngine>

namespace gameverse {

App::App(QObject *parent) : QObject(parent)
{
    connect(&m_library, &LibraryModel::chosen, this, &App::openSetup);
    connect(&m_setup, &SetupModel::planned, this, &App::startMatch);
    connect(&m_navigator, &Navigator::closed, this, &App::tidyAfter);
}

App &App::of(QQmlEngine &engine)
{
    // Qt 6.4 registers a module's types only once something has imported it.
    QQmlComponent import(&engine);
    import.setData("import QtQml\nimport GameVerse\nQtObject {}", {});
    return *engine.singletonInstance<App *>(qmlTypeId("GameVerse", 1, 0, "App"));
}

QString App::version()
{
    return QStringLiteral(GAMEVERSE_VERSION);
}

QString App::qtVersion()
{
    return QString::fromLatin1(qVersion());
}

void App::openSetup(const GameEntry *game)
{
    m_setup.open(*game, tr("Player 1"));
    m_navigator.go(Navigator::Library);
    m_navigator.go(Navigator::Setup);
}

void App::startMatch(const MatchPlan &plan)
{
    m_match.start(plan);
    m_navigator.go(Navigator::Match);
}

void App::tidyAfter(Navigator::Screen closed)
{
    if (closed == Navigator::Match)
        m_match.leave();
    if (closed == Navigator::Library)
        m_library.reset();
}

} // namespace gameverse
