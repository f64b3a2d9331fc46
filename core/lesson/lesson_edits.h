#pragma once

#include "core/lesson/lesson.h"

namespace driftlab {

// Each gives a lesson with one change, and its file with the rest as it was typed. Every other beat shows
// what it did, even if it inherited that from a neighbour. They throw InputError.

Lesson withTitle(const Lesson& lesson, const QString& title);
Lesson withWords(const Lesson& lesson, std::size_t index, const BeatWords& words);
/// The frame at which the beat's run starts.
Lesson withStart(const Lesson& lesson, std::size_t index, qint64 from);
/// Nothing leaves the speed to the length of the run.
Lesson withSpeed(const Lesson& lesson, std::size_t index, std::optional<double> speed);
/// With `isShared`, the other beats of its scene get the new scene too.
Lesson withView(const Lesson& lesson, std::size_t index, const Bookmark& view, bool isShared = false);

/// A beat with no words at that place. A lesson with no beats needs only its title.
Lesson withNewBeat(const Lesson& lesson, std::size_t index, const Bookmark& view);
/// The copy follows the beat.
Lesson withCopiedBeat(const Lesson& lesson, std::size_t index);
Lesson withMovedBeat(const Lesson& lesson, std::size_t from, std::size_t to);
Lesson withoutBeat(const Lesson& lesson, std::size_t index);

/// How many beats have the same scene as this one, itself included.
std::size_t beatsSharingScene(const Lesson& lesson, std::size_t index);

} // namespace driftlab
