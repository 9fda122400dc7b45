// Lines that one kind of game adds to the setup's form. Each has a required property `setup`.
import QtQuick.Layouts

ColumnLayout {
    property bool offersAny: true
}
