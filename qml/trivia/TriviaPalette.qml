// Trivia's own colours. The topics are bright in every theme, so their symbols are always dark.
pragma Singleton
import QtQuick

QtObject {
    readonly property var topics: ["#63B3FF", "#FFD84D", "#5FD68F", "#CDA2FF", "#FF93B8", "#FFA052"]
    readonly property color ink: "#0B0F18"
    readonly property color ivory: "#FBF8F1"
    readonly property color backing: "#243049"
    readonly property color right: "#5FD68F"
    readonly property color wrong: "#FF9C94"
}
