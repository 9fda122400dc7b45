// The screen on which keys and buttons are remapped.
#pragma once

#include "shell/input/KeymapEdit.h"
#include "shell/models/ChoiceModel.h"
#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

/// Its dialogs are "action", for one row, "capture", which waits for a key or a button, "swap",
/// which names a conflict, and "resetAll".
class ControlsModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *group READ group CONSTANT)
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// These are of the row that was opened last.
    Q_PROPERTY(QString actionTitle READ actionTitle NOTIFY changed)
    Q_PROPERTY(QString actionState READ actionState NOTIFY changed)
    Q_PROPERTY(bool canChangeKey READ canChangeKey NOTIFY changed)
    Q_PROPERTY(bool canChangeButton READ canChangeButton NOTIFY changed)
    Q_PROPERTY(bool canRemoveButton READ canRemoveButton NOTIFY changed)
    Q_PROPERTY(bool canReset READ canReset NOTIFY changed)
    /// What "capture" or "swap" asks.
    Q_PROPERTY(QString question MEMBER m_question NOTIFY changed)
    /// Why the last key, button or reset was not taken.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)

public:
    explicit ControlsModel(const Context &context);

    ChoiceModel *group() { return &m_group; }
    RowModel *rows() { return &m_rows; }
    QString problem() const;
    QString actionTitle() const { return m_slot.title(); }
    QString actionState() const { return stateOf(m_slot); }
    bool canChangeKey() const { return m_slot.isFree(Device::Keyboard); }
    bool canChangeButton() const { return m_slot.isFree(Device::Pad); }
    bool canRemoveButton() const;
    bool canReset() const;

    Q_INVOKABLE void openRow(int row);
    Q_INVOKABLE void changeKey() { capture(Device::Keyboard); }
    Q_INVOKABLE void changeButton() { capture(Device::Pad); }
    Q_INVOKABLE void removeButton();
    Q_INVOKABLE void reset();
    /// Makes the change that was proposed last. It is the answer to "swap".
    Q_INVOKABLE void apply();
    Q_INVOKABLE void resetAll();

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Wish {
        Device device;
        KeyBinding::Key key;
    };

    static QString nameOf(const KeyBinding::Key &key, Device device);
    static QString stateOf(const KeySlot &slot);
    QList<KeySlot> shownSlots() const;
    void refresh();
    void capture(Device device);
    void take(const QKeyEvent &event);
    void propose(const QList<Wish> &wishes);
    static QString conflictOf(const KeySwap &swap, const Wish &wish);
    void refuse(const QString &reason);

    ChoiceModel m_group{this};
    Rows<TableRow> m_rows{this};
    KeySlot m_slot = KeySlot::changeable().first();
    Device m_device = Device::Keyboard;
    Keymap m_proposed;
    QString m_question;
    QString m_refusal;
};

} // namespace gameverse
