// Loads a file that a feature has named, from qml/.
import QtQuick

Loader {
    /// Each is a required property of the file's item.
    function load(path: string, properties: var): void {
        setSource(path === "" ? "" : `qrc:/qt/qml/GameVerse/qml/${path}`, properties);
    }
}
