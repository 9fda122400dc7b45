// Keeps a solo game's painter in step with the theme.
import QtQuick
import GameVerse

QtObject {
    required property FieldLook look
    readonly property var values: ({ surface: Theme.surface, edge: Theme.edge, text: Theme.text, accent: Theme.accent, warning: Theme.warning,
                                     highContrast: Theme.highContrast, reducedMotion: Theme.reducedMotion })

    onValuesChanged: Object.assign(look, values)
    Component.onCompleted: Object.assign(look, values)
}
