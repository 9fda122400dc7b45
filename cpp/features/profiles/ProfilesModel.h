// The screen that creates, chooses, renames and deletes profiles.
#pragma once

#include "shell/data/DataFileModel.h"
#include "shell/data/Profiles.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

/// Its dialogs are "create", "rename" and "delete".
class ProfilesModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::Profiles *profiles READ profiles CONSTANT)
    Q_PROPERTY(gameverse::DataFileModel *dataFile READ dataFile CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    explicit ProfilesModel(const Context &context);

    void open() override { m_context.profiles.refresh(); }

    Profiles *profiles() const { return &m_context.profiles; }
    DataFileModel *dataFile() const { return &m_context.dataFile; }

    Q_INVOKABLE void viewStatistics(int row);
    Q_INVOKABLE void askToDelete();

Q_SIGNALS:
    void problemChanged();
    /// The list is to take the focus, and unless it stays where it is, to go to the active profile.
    void listWanted(bool staysOnItsRow);
    void nameRefused(const QString &reason);

private:
    void succeed(const QString &news);
    void refuse(const QString &reason);

    QString m_problem;
};

} // namespace gameverse
