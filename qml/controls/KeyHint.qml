// What some keys do on this screen, where the focused control is what handles them.
import GameVerse

Action {
    delegated: true
}
