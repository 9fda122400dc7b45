// The parts of the shell that any QML file may use by name.
#pragma once

#include "app/App.h"

#include <QQmlEngine>
#include <qqml.h>

namespace gameverse {

/// The engine would otherwise delete it.
template <class Part>
Part *lent(Part &part)
{
    QJSEngine::setObjectOwnership(&part, QJSEngine::CppOwnership);
    return &part;
}

struct VoiceSingleton {
    Q_GADGET
    QML_FOREIGN(gameverse::VoiceModel)
    QML_NAMED_ELEMENT(Voice)
    QML_SINGLETON

public:
    static VoiceModel *create(QQmlEngine *engine, QJSEngine * /*scripts*/)
    {
        return lent(App::of(*engine).shell().voice());
    }
};

struct SoundsSingleton {
    Q_GADGET
    QML_FOREIGN(gameverse::SoundModel)
    QML_NAMED_ELEMENT(Sounds)
    QML_SINGLETON

public:
    static SoundModel *create(QQmlEngine *engine, QJSEngine * /*scripts*/)
    {
        return lent(App::of(*engine).shell().sounds());
    }
};

struct SettingsSingleton {
    Q_GADGET
    QML_FOREIGN(gameverse::Settings)
    QML_NAMED_ELEMENT(Settings)
    QML_SINGLETON

public:
    static Settings *create(QQmlEngine *engine, QJSEngine * /*scripts*/)
    {
        return lent(App::of(*engine).context().settings);
    }
};

struct GamesSingleton {
    Q_GADGET
    QML_FOREIGN(gameverse::Launcher)
    QML_NAMED_ELEMENT(Games)
    QML_SINGLETON

public:
    static Launcher *create(QQmlEngine *engine, QJSEngine * /*scripts*/)
    {
        return lent(App::of(*engine).context().launcher);
    }
};

} // namespace gameverse
