// The size that the window had when it was last used.
#pragma once

#include "Setting.h"

namespace gameverse {

class WindowModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.window")
    Q_PROPERTY(gameverse::Setting *width READ width CONSTANT)
    Q_PROPERTY(gameverse::Setting *height READ height CONSTANT)
    Q_PROPERTY(gameverse::Setting *maximized READ maximized CONSTANT)

public:
    explicit WindowModel(Preferences &preferences, QObject *parent = nullptr)
        : QObject(parent)
        , m_width({"window.width", {}, 1280, 960, 32767}, preferences, this)
        , m_height({"window.height", {}, 720, 540, 32767}, preferences, this)
        , m_maximized({"window.maximized"}, preferences, this)
    {}

    Setting *width() { return &m_width; }
    Setting *height() { return &m_height; }
    Setting *maximized() { return &m_maximized; }

private:
    Setting m_width;
    Setting m_height;
    Setting m_maximized;
};

} // namespace gameverse
