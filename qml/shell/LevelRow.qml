// A line of a form for a computer's level: a ladder's slider, or else its few names.
import QtQuick
import QtQuick.Layouts
import GameVerse

FormRow {
    id: row

    required property LevelChoice level

    LevelSlider {
        visible: row.level.rungCount > 0
        label: row.label
        level: row.level
    }

    Chooser {
        objectName: row.level.objectName
        Layout.fillWidth: true
        visible: row.level.rungCount === 0
        label: row.label
        choice: row.level
    }
}
