// One of the drawings in art/, in the theme's colours and sharp at any size.
#pragma once

#include <QQuickPaintedItem>

namespace gameverse {

class Art : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY lookChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged)
    /// A drawing of several tones has its white in `color`, its black in `outline` and its grey in
    /// `detail`. Any other is a silhouette.
    Q_PROPERTY(bool toned MEMBER m_isToned NOTIFY lookChanged)
    Q_PROPERTY(QColor outline MEMBER m_outline NOTIFY lookChanged)
    Q_PROPERTY(QColor detail MEMBER m_detail NOTIFY lookChanged)

public:
    explicit Art(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();

private:
    QByteArray inTones(const QByteArray &drawing) const;

    QString m_name;
    QColor m_color;
    bool m_isToned = false;
    QColor m_outline;
    QColor m_detail;
};

} // namespace gameverse
