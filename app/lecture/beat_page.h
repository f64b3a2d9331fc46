#pragma once

#include "core/lesson/lesson.h"

namespace driftlab {

/// The words of a beat at one point of its course, as Markdown with the numbers filled in.
struct BeatPage {
    enum class Verdict : std::uint8_t { Open, Right, Wrong, Passed };

    /// Until its run is done, a beat keeps its result back. `chosen` is the answer that was given, if any.
    BeatPage(const Beat& beat, const Measurements& measurements, bool isDone,
             std::optional<std::size_t> chosen = {});

    QString above; ///< The set-up and the question.
    std::vector<std::pair<QString, Verdict>> answers;
    QString below;
};

} // namespace driftlab
