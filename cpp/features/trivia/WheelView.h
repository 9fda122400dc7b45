// Paints Trivia's wheel, and says where each space is on it.
#pragma once

#include <QQuickPaintedItem>

namespace gameverse {

class WheelView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList topicColors MEMBER m_topicColors NOTIFY lookChanged)
    Q_PROPERTY(QColor backing MEMBER m_backing NOTIFY lookChanged)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY lookChanged)
    Q_PROPERTY(QColor ivory MEMBER m_ivory NOTIFY lookChanged)

public:
    explicit WheelView(QQuickItem *parent = nullptr);

    /// From the centre, where the wheel's radius is 1.
    Q_INVOKABLE static QPointF centreOf(int space);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();

private:
    QStringList m_topicColors;
    QColor m_backing;
    QColor m_ink;
    QColor m_ivory;
};

} // namespace gameverse
