// Saves the history of a profile as a CSV file.
#pragma once

#include "services/storage/ProfileRepository.h"
#include "services/storage/Store.h"
#include "shell/files/SaveModel.h"
#include "shell/models/Context.h"

namespace gameverse {

class ExportModel : public SaveModel {
    Q_OBJECT

public:
    ExportModel(const Context &context, Profile profile, QObject *parent = nullptr);

    QString suggestedPath() const override;

private:
    void writeTo(const QString &path) override;

    Store &m_store;
    Profile m_profile;
};

} // namespace gameverse
