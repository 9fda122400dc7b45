// A dialog's buttons.
import QtQuick

Flow {
    /// Each ChoiceButton takes a whole line.
    property bool stacks
}
