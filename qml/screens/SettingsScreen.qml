// The settings that every profile shares. They apply at once and save themselves.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property SettingsModel settings: App.settings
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

    component Volume: Line {
        id: volume

        required property Setting setting
        property alias focused: slider.focus

        signal adjusted

        label: setting.name

        Slider {
            id: slider
            Layout.fillWidth: true
            setting: volume.setting
            onAdjusted: volume.adjusted()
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
            Keys.onReturnPressed: step(1)
            Keys.onEnterPressed: step(1)
        }
    }

    title: qsTr("Settings")
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Move"); featured: true },
        KeyHint { keys: qsTr("Left, Right"); action: qsTr("Change"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Switch"); featured: true },
        KeyHint { keys: qsTr("Shift+Left, Right"); action: qsTr("Change a volume by 1%") },
        KeyHint { keys: qsTr("Home, End"); action: qsTr("Silent or full volume") }
    ]

    tools: Button {
        text: qsTr("Reset to Defaults")
        onActivated: {
            page.settings.resetToDefaults();
            App.voice.say(qsTr("The settings are back at their defaults."));
        }
    }

    ScrollPane {
        anchors.fill: parent
        padding: 0

        Notice {
            objectName: "settingsProblem"
            text: page.settings.problem
            onTextChanged: App.voice.say(text)
        }

        GridLayout {
            columns: page.wide ? 2 : 1
            columnSpacing: 2 * Theme.gap
            rowSpacing: 2 * Theme.gap

            Section {
                Layout.preferredWidth: 5
                title: qsTr("Sound")

                Volume {
                    focused: true
                    setting: page.settings.masterVolume
                    onAdjusted: App.sound.confirm()
                }

                Volume {
                    setting: page.settings.uiVolume
                    onAdjusted: App.sound.confirm()
                }

                Volume {
                    setting: page.settings.gameplayVolume
                    onAdjusted: App.sound.sampleGameplay()
                }

                Volume {
                    setting: page.settings.achievementVolume
                    onAdjusted: App.sound.sampleAchievement()
                }

                Switch {
                    setting: page.settings.muted
                }

                Switch {
                    setting: page.settings.audioGuide
                }
            }

            Section {
                Layout.preferredWidth: 7
                title: qsTr("Sight and speech")

                Options {
                    setting: page.settings.theme
                }

                Options {
                    setting: page.settings.textSize
                }

                Switch {
                    setting: page.settings.reducedMotion
                }

                Options {
                    setting: page.settings.announcements
                }

                Options {
                    setting: page.settings.columnNames
                }

                Options {
                    setting: page.settings.language
                }
            }

            Section {
                Layout.columnSpan: page.wide ? 2 : 1
                Layout.preferredWidth: 12
                title: qsTr("Subwords")

                Line {
                    label: page.settings.onlineDictionary.name

                    Toggle {
                        setting: page.settings.onlineDictionary
                        Accessible.description: explanation.text
                    }

                    Label {
                        id: explanation
                        Layout.fillWidth: true
                        text: qsTr("Sends a word that the built-in dictionary lacks to the address below.")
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
                        text: page.settings.dictionaryAddress
                        refused: refusal !== ""
                        onTextEdited: refusal = ""
                        onEditingFinished: {
                            if (text === page.settings.dictionaryAddress)
                                return;
                            refusal = page.settings.setDictionaryAddress(text);
                            text = Qt.binding(() => page.settings.dictionaryAddress);
                            App.voice.say(refusal || qsTr("The address is saved."));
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
