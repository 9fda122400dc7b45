// A table whose columns come from the program.
import GameVerse

Table {
    required property TableModel contents

    rows: contents.rows
    headers: contents.headers
    shares: contents.shares
    leastWidth: Theme.scaled(contents.leastWidth) + 5 * Theme.gap
    emptyText: contents.emptyText
}
