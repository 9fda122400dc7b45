// A dialog that shows while the screen's model asks for it by name.
import GameVerse

DialogSlot {
    required property ScreenModel screen
    required property string name

    wanted: Array.from(screen.dialogs).includes(name)
    onClosed: screen.closeDialog(name)
}
