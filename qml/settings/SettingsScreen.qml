// The settings that every profile shares. They apply at once and save themselves.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property SettingsModel model
    readonly property bool wide: width >= Theme.scaled(1200)

    component Section: Card {
        id: section

        default property alias rows: column.data
        required property string title

        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: column.implicitHeight + 2 * column.y
        Accessible.role: Accessible.Grouping
        Accessible.name: title

        ColumnLayout {
            id: column
            x: (page.compact ? 2 : 3) * Theme.gap
            y: 2 * Theme.gap
            width: section.width - 2 * x
            spacing: Theme.gap

            Caption {
                text: section.title
            }
        }
    }

    component Line: FormRow {
        labelWidth: Theme.scaled(164)
    }

    component Percentage: Line {
        id: percentage

        required property Setting setting
        property alias focused: slider.focus

        signal adjusted

        label: setting.name

        Slider {
            id: slider
            Layout.fillWidth: true
            setting: percentage.setting
            onAdjusted: percentage.adjusted()
        }
    }

    component Switch: Line {
        id: line

        required property Setting setting

        label: setting.name

        Toggle {
            setting: line.setting
        }
    }

    component Options: Line {
        id: options

        required property Setting setting

        label: setting.name

        Chooser {
            Layout.fillWidth: true
            label: options.label
            choice: options.setting.choice
            takesEnter: true
        }
    }

    screen: model
    title: qsTr("Settings")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Switch"); featured: true }
    ]

    tools: [
        Button {
            text: qsTr("Keys and Buttons")
            onActivated: page.model.openControls()
        },
        Button {
            text: qsTr("Reset to Defaults")
            onActivated: page.model.resetToDefaults()
        }
    ]

    ScrollPane {
        anchors.fill: parent
        padding: 0

        Notice {
            objectName: "settingsProblem"
            text: page.model.problem
        }

        GridLayout {
            columns: page.wide ? 2 : 1
            columnSpacing: 2 * Theme.gap
            rowSpacing: 2 * Theme.gap

            Section {
                Layout.preferredWidth: 5
                title: qsTr("Sound")

                Percentage {
                    focused: true
                    setting: Settings.masterVolume
                    onAdjusted: Sounds.confirm()
                }

                Percentage {
                    setting: Settings.uiVolume
                    onAdjusted: Sounds.confirm()
                }

                Percentage {
                    setting: Settings.gameplayVolume
                    onAdjusted: Sounds.sampleGameplay()
                }

                Percentage {
                    setting: Settings.achievementVolume
                    onAdjusted: Sounds.sampleAchievement()
                }

                Switch {
                    setting: Settings.muted
                }

                Switch {
                    setting: Settings.audioGuide
                }
            }

            Section {
                Layout.preferredWidth: 7
                title: qsTr("Sight and language")

                Options {
                    setting: Settings.theme
                }

                Options {
                    setting: Settings.boardColours
                }

                Options {
                    setting: Settings.textSize
                }

                Switch {
                    setting: Settings.reducedMotion
                }

                Switch {
                    setting: Settings.largeBoard
                }

                Options {
                    setting: Settings.language
                }
            }

            Section {
                Layout.preferredWidth: 5
                title: qsTr("Speech")

                Options {
                    setting: Settings.announcements
                }

                Options {
                    setting: Settings.columnNames
                }

                Switch {
                    setting: Settings.selfVoicing
                }

                Percentage {
                    setting: Settings.speechRate
                }

                Line {
                    label: voices.label
                    visible: voices.choice.names.length > 0

                    Stepper {
                        id: voices
                        Layout.fillWidth: true
                        label: qsTr("Voice")
                        choice: Voice.builtIn.voices
                        sideways: true
                    }
                }

                Notice {
                    text: Voice.builtIn.problem
                }
            }

            Section {
                Layout.preferredWidth: 7
                title: qsTr("Online")

                Line {
                    label: Settings.phrasesMuted.name

                    Toggle {
                        setting: Settings.phrasesMuted
                        Accessible.description: qsTr("Hides what other players say.")
                    }
                }

                Line {
                    label: Settings.onlineDictionary.name

                    Toggle {
                        setting: Settings.onlineDictionary
                        Accessible.description: explanation.text
                    }

                    Label {
                        id: explanation
                        Layout.fillWidth: true
                        text: qsTr("Subwords sends a word that its dictionary lacks to the address below.")
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }

                Line {
                    label: address.label

                    TextField {
                        id: address

                        property string refusal

                        objectName: "dictionaryAddress"
                        Layout.fillWidth: true
                        label: qsTr("Dictionary Address")
                        text: Settings.dictionaryAddress
                        refused: refusal !== ""
                        onTextEdited: refusal = ""
                        onEditingFinished: {
                            if (text === Settings.dictionaryAddress)
                                return;
                            refusal = page.model.changeDictionaryAddress(text);
                            text = Qt.binding(() => Settings.dictionaryAddress);
                        }
                    }
                }

                Label {
                    Layout.fillWidth: true
                    visible: address.refused
                    text: address.refusal
                    color: Theme.warning
                    font.pixelSize: Theme.smallSize
                }
            }
        }
    }
}
