// The lines of a form for a clock of the player's own making.
import QtQuick
import QtQuick.Layouts
import GameVerse

ColumnLayout {
    id: rows

    required property ClockChoices clock

    StepperRow {
        label: qsTr("Minutes")
        choice: rows.clock.minutes
    }

    StepperRow {
        label: qsTr("Opponent's minutes")
        choice: rows.clock.opponentMinutes
    }

    StepperRow {
        visible: choice.names.length > 0
        label: qsTr("Byo-yomi periods")
        choice: rows.clock.periods
    }

    StepperRow {
        visible: rows.clock.periods.index > 0
        label: qsTr("Seconds a period")
        choice: rows.clock.period
    }

    StepperRow {
        visible: rows.clock.periods.index === 0
        label: qsTr("Seconds a move")
        choice: rows.clock.increment
    }
}
