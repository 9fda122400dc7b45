// One of the drawings in art/, in one colour and sharp at any size.
#pragma once

#include <QQuickPaintedItem>

namespace gameverse {

class Art : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY lookChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged)

public:
    explicit Art(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();

private:
    QString m_name;
    QColor m_color;
};

} // namespace gameverse
