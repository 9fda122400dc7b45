// Carries announcements to the screen reader.
import QtQuick
import GameVerse

Item {
    id: voice

    property int next: 0

    // Two announcements in one tick need an item each, or the first is lost.
    Repeater {
        id: carriers
        model: 8

        Item {
            Accessible.role: Accessible.Notification
            Accessible.ignored: true
        }
    }

    Connections {
        target: Voice

        function onAnnounced(text: string): void {
            const carrier = carriers.itemAt(voice.next);
            voice.next = (voice.next + 1) % carriers.count;
            carrier.Accessible.name = text;
            Voice.notifyScreenReader(carrier, text);
        }
    }
}
