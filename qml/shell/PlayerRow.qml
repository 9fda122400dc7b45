// A line of a form for one seat: who takes it, and a guest's name.
import QtQuick
import QtQuick.Layouts
import GameVerse

StepperRow {
    id: row

    required property SeatChoice seat

    choice: seat.player

    NameField {
        objectName: `${row.name}Name`
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.scaled(250)
        visible: row.seat.guest
        label: qsTr("%1, the guest's name").arg(row.label)
        name: row.seat.guestName
        onRenamed: name => row.seat.guestName = name
    }
}
