// The accessible roles on which screen readers disagree.
pragma Singleton
import QtQuick
import GameVerse

QtObject {
    /// NVDA takes a pane for mere layout, and would not say its name.
    readonly property int page: App.voice.usesUiAutomation ? Accessible.Grouping : Accessible.Pane
    /// Orca 48 says a combo box's name twice, and not the screen or dialog that it is in.
    readonly property int choice: App.voice.usesUiAutomation ? Accessible.ComboBox : Accessible.ListItem
}
