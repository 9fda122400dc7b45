// One of the drawings in art/, in the theme's colours and sharp at any size.
import QtQuick

Item {
    id: art

    property string name
    property color color
    /// A drawing of several tones has its white in `color`, its black in `outline` and its grey in
    /// `detail`. Any other is a silhouette.
    property bool toned
    property color outline
    property color detail
    readonly property string tones: (toned ? `${color}/${outline}/${detail}` : `${color}`).replace(/#/g, "")

    Image {
        anchors.fill: parent
        source: art.name === "" || art.width < 1 || art.height < 1 ? "" : `image://art/${art.name}/${art.tones}`
        sourceSize: Qt.size(Math.round(art.width), Math.round(art.height)) // qmllint disable
    }
}
