#pragma once

#include <QString>

namespace driftlab {

/// Something that is wrong with a user's program, and the change that mends it.
struct Advice {
    QString sentence;
    QString wrongLines; ///< Either may be empty.
    QString rightLines;

    /// With the lines set in below the sentence.
    [[nodiscard]] QString text() const;
};

} // namespace driftlab
