// The lines of a form for a handicap and the komi that goes with it.
import QtQuick
import QtQuick.Layouts
import GameVerse

ColumnLayout {
    id: rows

    required property HandicapChoices odds

    visible: odds.komi.names.length > 0

    ChoiceRow {
        label: qsTr("Handicap")
        choice: rows.odds.handicap
        note: qsTr("Komi %1.").arg(rows.odds.komi.name)
    }

    ChoiceRow {
        label: qsTr("Komi")
        choice: rows.odds.komi
    }
}
