// The encodings in which a doubtful file may be read again.
#pragma once

#include "formats/Encoding.h"
#include "shell/models/ChoiceModel.h"

namespace gameverse {

/// Its keys are iconv's names.
class EncodingChoice : public ChoiceModel {
    Q_OBJECT

public:
    using ChoiceModel::ChoiceModel;

    /// Starts on the encoding that the file was read in.
    void offerAfter(const Decoding &decoding);
};

} // namespace gameverse
