// The analysis board: a replay in which either side can move, with the search's best lines.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

ReplayScreen {
    id: page

    readonly property AnalysisModel analysis: model as AnalysisModel
    readonly property list<Action> editingActions: [
        Action { name: "bestLines"; text: qsTr("Read the best lines"); onTriggered: page.analysis.readLines() },
        Action { name: "playBest"; text: qsTr("Play the best move"); onTriggered: page.analysis.playBest() },
        Action { name: "pass"; text: qsTr("Pass"); enabled: page.model.input.actions.count > 0; onTriggered: page.analysis.play(page.model.input.actions.get(0).notation) },
        Action { name: "comment"; text: qsTr("Write a comment"); onTriggered: page.model.openDialog("comment") },
        Action { name: "mark"; text: qsTr("Mark at the cursor"); onTriggered: page.analysis.markAtCursor() },
        Action { name: "promote"; text: qsTr("Promote the variation"); onTriggered: page.analysis.promote() },
        Action { name: "prune"; text: qsTr("Delete from this move"); onTriggered: page.analysis.prune() },
        Action { name: "undo"; text: qsTr("Undo"); onTriggered: page.analysis.undo() },
        Action { name: "setUp"; text: qsTr("Set up a position"); enabled: page.model.hasFileFormat; onTriggered: page.analysis.setUp() },
        Action { name: "playOn"; text: page.analysis.playingOn ? qsTr("Stop playing on") : qsTr("Play on here"); onTriggered: page.analysis.togglePlayingOn() },
        Action { name: "engine"; text: page.analysis.lines.fromEngine ? qsTr("Built-in search") : qsTr("Installed engine"); enabled: page.analysis.offersEngine; onTriggered: page.analysis.switchEngine() },
        Action { name: "analyser"; text: page.analysis.lines.on ? qsTr("Turn the search off") : qsTr("Turn the search on"); onTriggered: page.toggleSearch() }
    ]
    readonly property list<Action> movingActions: [
        KeyHint { name: "enter"; text: qsTr("Play"); featured: true; control: page.boardItem },
        KeyHint { name: "token"; text: qsTr("Choose from the tray"); enabled: tray.tokens.count > 0 }
    ]

    function toggleSearch(): void {
        analysis.lines.on = !analysis.lines.on;
        Voice.say(analysis.lines.heading);
    }

    subtitle: qsTr("Analysis")
    leadingActions: Array.from(movingActions).concat(Array.from(editingActions))
    editable: true
    howToMove: analysis.howToType
    problem: analysis.problem
    mover: analysis.mover
    moverArt: analysis.moverArt
    onDrawn: (from, to) => analysis.mark(from, to)

    underBoard: Tray {
        id: tray
        Layout.fillWidth: true
        input: page.model.input
        mover: page.analysis.mover
        onFinished: page.boardItem.forceActiveFocus()
    }

    overNotes: LinesPanel {
        objectName: "bestLines"
        Layout.fillWidth: true
        Layout.fillHeight: true
        lines: page.analysis.lines
    }

    ScreenDialog {
        screen: page.model
        name: "edit"
        design: EditDialog {
            choices: Array.from(page.editingActions).filter(action => action.enabled)
        }
    }

    ScreenDialog {
        screen: page.model
        name: "comment"
        design: PromptDialog {
            id: commentDialog
            title: qsTr("Comment on this move")
            label: qsTr("Comment")
            submitText: qsTr("Write")
            text: page.analysis.comment
            onSubmitted: text => {
                commentDialog.close();
                page.analysis.setComment(text);
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "promotion"
        design: PromotionDialog {
            input: page.model.input
            onChosen: notation => page.analysis.play(notation)
        }
    }
}
