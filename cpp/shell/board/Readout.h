// The answer to a question about the board. A long one is read a line at a time.
#pragma once

#include "shell/board/BoardInput.h"
#include "shell/models/Context.h"

namespace gameverse {

/// A short answer is announced. The lines of a long one take the focus in turn, because a braille
/// display keeps what has the focus, and shows an announcement only for a moment.
class Readout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a guide's readout")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QStringList lines READ lines NOTIFY changed)
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool atFirstLine READ isAtFirstLine NOTIFY changed)
    Q_PROPERTY(bool refusing MEMBER m_isRefusing NOTIFY changed)

public:
    using Source = std::function<QStringList()>;

    Readout(const Context &context, const BoardInput &input, QObject *parent = nullptr);

    void say(const QString &answer);
    void refuse(const QString &reason);
    /// Asking about the topic that is open goes on to its next line. While it is open, its lines
    /// follow the position.
    void read(const QString &topic, Source source);

    /// The answer or the line to show, until the cursor moves or the position changes.
    QString text() const { return isOpen() ? lineWithPlace() : m_answer; }
    Q_INVOKABLE QString spokenLine() const;
    bool isOpen() const { return !m_lines.isEmpty(); }
    bool isAtFirstLine() const { return m_index == 0; }
    const QStringList &lines() const { return m_lines; }

    Q_INVOKABLE void step(int lines);
    /// To the first line, or with a positive step the last.
    Q_INVOKABLE void goToEnd(int step);
    Q_INVOKABLE void close();
    /// Gives way to other news. Lines that are open stay so.
    Q_INVOKABLE void clearAnswer() { show({}, false); }

Q_SIGNALS:
    void changed();
    /// The line is to take the focus.
    void lineReached();
    /// The position has changed under the line that has the focus.
    void lineRevised();

private:
    void show(const QString &answer, bool isRefusal);
    void goTo(qsizetype index);
    void followPosition();
    QString lineWithPlace() const;

    const Context &m_context;
    QString m_answer;
    bool m_isRefusing = false;
    QString m_topic;
    Source m_source;
    QStringList m_lines;
    qsizetype m_index = 0;
};

} // namespace gameverse
