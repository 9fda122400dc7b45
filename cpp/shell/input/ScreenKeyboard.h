// The on-screen keyboard, for a pad or a finger. It types into whatever has the focus.
#pragma once

#include "services/pads/PadButton.h"
#include "shell/models/Context.h"

#include <QPointer>
#include <QQuickWindow>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

/// It leaves the focus where it is, as a field may not outlive that. So it speaks for its keys.
class ScreenKeyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.pads.keyboard")
    Q_PROPERTY(bool open READ isOpen NOTIFY keysChanged)
    /// What is written on each key, row by row.
    Q_PROPERTY(QVariantList rows READ rows NOTIFY keysChanged)
    Q_PROPERTY(bool rightToLeft READ isRightToLeft NOTIFY keysChanged)
    /// What the pad's buttons do.
    Q_PROPERTY(QString legend READ legend NOTIFY keysChanged)
    Q_PROPERTY(int row MEMBER m_row NOTIFY cursorChanged)
    Q_PROPERTY(int column MEMBER m_column NOTIFY cursorChanged)

public:
    explicit ScreenKeyboard(const Context &context) : m_context(context) {}

    void typeInto(QQuickWindow *window);
    /// Given letters, it has only those, and stays open from one word to the next.
    Q_INVOKABLE void show(const QString &letters = {});
    Q_INVOKABLE void close();
    void press(PadButton button);
    static bool repeats(PadButton button);
    Q_INVOKABLE void pressAt(int row, int column);

    bool isOpen() const { return !m_keys.isEmpty(); }
    QVariantList rows() const;
    bool isRightToLeft() const;
    QString legend() const;

Q_SIGNALS:
    void keysChanged();
    void cursorChanged();

private:
    enum class Command : std::uint8_t {
        Type,
        Shift,
        More,
        Space,
        Erase,
        Clear,
        Paste,
        Enter,
        Close
    };
    struct Key {
        Command command = Command::Type;
        QChar character;
    };

    static std::optional<Command> commandOf(PadButton button);
    static QString labelOf(const Key &key);
    void layOut();
    void move(int across, int down);
    QString spokenKey() const;
    void run(const Key &key);
    void type(QChar character);

    const Context &m_context;
    QPointer<QQuickWindow> m_window;
    QString m_letters;
    QList<QList<Key>> m_keys;
    std::size_t m_page = 0;
    int m_row = 0;
    int m_column = 0;
    bool m_isShifted = false;
    bool m_isTyping = false;
};

} // namespace gameverse
