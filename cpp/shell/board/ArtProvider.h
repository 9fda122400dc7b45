// Draws art/NAME.svg for image://art/NAME/COLOUR, sharp at the size that is asked for.
#pragma once

#include <QQuickImageProvider>

namespace gameverse {

/// With one colour, as hexadecimal digits, a drawing is a silhouette. With three, they take the
/// places of its white, its black and its grey. Qt keeps each image for all the items that show it.
class ArtProvider : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};

} // namespace gameverse
