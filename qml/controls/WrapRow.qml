// A row that wraps when it must, and knows how wide it would be on one line.
import QtQuick

Flow {
    readonly property int naturalWidth: {
        const shown = Array.from(visibleChildren).filter(child => child.width > 0);
        return Math.ceil(shown.reduce((sum, child) => sum + child.width + spacing, 0)) - (shown.length > 0 ? spacing : 0);
    }
}
