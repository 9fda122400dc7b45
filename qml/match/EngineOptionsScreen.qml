// A UCI engine's strength, the limit on its moves, and the options that it declares.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property EngineOptionsModel model
    readonly property EngineSetup engine: model.engine

    component Line: FormRow {
        id: line

        default property alias controls: slot.data
        property string note
        property string refusal

        labelWidth: Theme.scaled(page.narrow ? 150 : 220)

        GridLayout {
            columns: page.narrow ? 1 : 2
            columnSpacing: 2 * Theme.gap
            rowSpacing: 0

            RowLayout {
                id: slot
                Layout.preferredWidth: Theme.scaled(340)
                Layout.maximumWidth: Theme.scaled(page.narrow ? 480 : 340)
            }

            Label {
                Layout.fillWidth: true
                visible: !page.narrow || text !== ""
                text: line.refusal || line.note
                color: line.refusal === "" ? Theme.muted : Theme.warning
                font.pixelSize: Theme.smallSize
            }
        }
    }

    screen: model
    title: qsTr("Engine Options")
    subtitle: engine.name
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true }
    ]

    tools: Button {
        text: qsTr("Reset to Defaults")
        onActivated: page.model.resetToDefaults()
    }

    ScrollPane {
        anchors.fill: parent
        anchors.leftMargin: -padding
        anchors.rightMargin: -padding
        spacing: 1.25 * Theme.gap

        Line {
            visible: strength.choice.names.length > 1
            label: strength.label

            Stepper {
                id: strength
                Layout.fillWidth: true
                label: qsTr("Strength")
                choice: page.engine.strength
                sideways: true
            }
        }

        Line {
            label: limit.label

            Chooser {
                id: limit
                Layout.fillWidth: true
                label: qsTr("Limit by")
                choice: page.model.limit
                takesEnter: true
                focus: true
            }
        }

        Line {
            visible: page.model.nodes === ""
            label: time.label
            note: qsTr("It takes less when its clock is short.")

            Stepper {
                id: time
                Layout.fillWidth: true
                label: qsTr("Time a move")
                choice: page.engine.moveTime
                sideways: true
            }
        }

        Line {
            visible: page.model.nodes !== ""
            label: nodes.label
            note: nodes.placeholderText
            refusal: nodes.refusal

            EngineValue {
                id: nodes
                label: qsTr("Nodes a move")
                value: page.model.nodes
                placeholderText: qsTr("Fewer make it weaker.")
                onTyped: text => refusal = page.model.typeNodes(text)
            }
        }

        Caption {
            Layout.topMargin: 2 * Theme.gap
            text: qsTr("The engine's own options")
        }

        Paragraph {
            visible: page.engine.state === EngineSetup.Asking || (page.engine.state === EngineSetup.Known && page.model.rows.count === 0)
            text: page.engine.state === EngineSetup.Asking ? qsTr("Asking the engine for its options…") : qsTr("It has none.")
            color: Theme.muted
        }

        Notice {
            text: {
                switch (page.engine.state) {
                case EngineSetup.Unasked:
                    return Words.paragraph([qsTr("The data file asks to run this as the engine. You have not used it on this computer, and it can do all that you can."), page.engine.fullCommand]);
                case EngineSetup.Failed:
                    return Words.paragraph([qsTr("The engine failed."), page.engine.problem]);
                }
                return "";
            }
            actionText: page.engine.state === EngineSetup.Failed ? qsTr("Try Again") : qsTr("Run It")
            onActivated: {
                limit.forceActiveFocus();
                page.engine.ask();
            }
        }

        EngineOutput {
            visible: lines.length > 0
            lines: page.engine.lastWords
        }

        Repeater {
            model: page.model.rows

            Line {
                id: option

                required property int index
                required property var model

                label: model.name
                note: model.note
                refusal: field.refusal

                EngineValue {
                    id: field
                    visible: option.model.isTyped
                    label: option.label
                    value: option.model.value
                    placeholderText: option.note
                    onTyped: text => refusal = page.model.type(option.index, text)
                }

                Chooser {
                    Layout.fillWidth: true
                    visible: option.model.isSwitch
                    label: option.label
                    note: option.note
                    choice: option.model.choice
                    takesEnter: true
                }

                Stepper {
                    Layout.fillWidth: true
                    visible: !option.model.isTyped && !option.model.isSwitch
                    label: option.label
                    choice: option.model.choice
                    sideways: true
                }
            }
        }
    }
}
