// Saves the template from which players make a question pack.
#pragma once

#include "shell/files/SaveModel.h"

namespace gameverse {

class TemplateSaveModel : public SaveModel {
    Q_OBJECT

public:
    using SaveModel::SaveModel;

    QString suggestedPath() const override;

private:
    QString completed(const QString &path) const override;
    void writeTo(const QString &path) override;
};

} // namespace gameverse
