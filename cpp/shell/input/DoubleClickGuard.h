// Lets a double click act once, wherever it lands, and not again on whatever the first click
// showed.
#pragma once

#include <QObject>
#include <QPointF>
#include <QPointer>

class QPointerEvent;

namespace gameverse {

/// Guards every window for as long as it lives. Quick clicks or taps on one spot are a run, of
/// which only the first counts. The item that took that click can ask for more, by a property that
/// is true: `takesDoubleClicks` for all of them, as a text field has, or `takesRunsOfClicks` for
/// all but the second. Items that have `takesDoubleTaps` get all of a finger's, even where the run
/// strays from one of them to the next.
class DoubleClickGuard : public QObject {
public:
    explicit DoubleClickGuard(QObject *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        QPointF place;
        quint64 time = 0;
        bool isTap = false;
    };

    void count(const QPointerEvent &event, Qt::MouseButton button);
    void endRunUnlessTapping(const QPointerEvent &touch);
    bool isNearLastPress(QPointF place) const;
    bool isWanted() const;
    bool takesEveryTap(const QObject *item) const;

    Press m_last;
    int m_clicks = 0;
    QPointer<QObject> m_target; // Of the run's first click.
};

} // namespace gameverse
