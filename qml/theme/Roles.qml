// The accessible roles on which screen readers disagree.
pragma Singleton
import QtQuick

QtObject {
    /// Windows' screen readers want some roles and names other than those that suit Orca.
    readonly property bool forUiAutomation: Qt.platform.os === "windows"
    /// NVDA takes a pane for mere layout, and would not say its name.
    readonly property int page: forUiAutomation ? Accessible.Grouping : Accessible.Pane
    /// Orca 48 says a combo box's name twice, and not the screen or dialog that it is in.
    readonly property int choice: forUiAutomation ? Accessible.ComboBox : Accessible.ListItem
}
