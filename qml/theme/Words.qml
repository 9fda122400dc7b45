// Joins pieces of text, leaving out the empty ones.
pragma Singleton
import QtQuick

QtObject {
    function joined(parts: var, separator: string): string {
        return Array.from(parts).filter(part => part !== "").join(separator);
    }

    function list(parts: var): string {
        //: Separates the items of a spoken list.
        return joined(parts, qsTr(", "));
    }

    function paragraph(sentences: var): string {
        return joined(sentences, " ");
    }
}
