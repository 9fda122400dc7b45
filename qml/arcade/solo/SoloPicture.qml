// A moment of any game for one player, for the library's card and the setup.
import QtQuick
import GameVerse

SoloShowcase {
    id: picture

    readonly property ThemedLook themed: ThemedLook {
        look: picture.look
    }

    gameKey: (parent as Thumbnail)?.gameKey ?? ""
}
