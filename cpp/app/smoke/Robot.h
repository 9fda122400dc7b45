// Uses the real window through synthetic keys and clicks, and takes pictures of it.
#pragma once

#include <QQuickItem>
#include <QQuickWindow>

#include <functional>

namespace gameverse {

/// Whatever it cannot do, it throws as std::runtime_error. Given a control's English text, it finds
/// the control in any language.
class Robot {
public:
    enum class Click : std::uint8_t { Single, Again };

    explicit Robot(QQuickWindow &window) : m_window(window) {}

    /// Keeps the program running until the condition holds.
    static void waitFor(const QString &what, const std::function<bool()> &condition,
                        std::chrono::seconds patience = std::chrono::seconds(20));
    static void pause(std::chrono::milliseconds time);

    void takeFocus();
    void press(Qt::Key key);
    void hold(Qt::Key key, bool down, const QString &text = {});
    void type(const QString &text);
    /// Presses Tab as far as the control whose name begins so.
    void tabTo(const QString &name);
    void awaitFocusOn(const QString &name);

    void clickText(const QString &text);
    void clickNamed(const QString &objectName);
    /// Again is the second half of a double click.
    void clickAt(QPointF point, Click click = Click::Single);
    /// The topmost visible button, or else other item, or null.
    const QQuickItem *itemWhere(const char *property, const QString &value) const;

    /// Resizes the window, and returns what it then shows.
    QImage pictureAt(QSize size);

private:
    bool isFocusOn(const QString &name) const;
    void clickWhere(const char *property, const QString &value);

    QQuickWindow &m_window;
};

} // namespace gameverse
