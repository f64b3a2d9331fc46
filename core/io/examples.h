#pragma once

#include <QString>

#include <vector>

namespace driftlab {

constexpr const char* stockLessonFolder = ":/lessons";

/// A scene from lessons/examples/ or a lesson from lessons/, which is compiled into the program.
struct Example {
    QString title;
    QString path;
    QString about;
};

/// In the order of their file names. The first is what the window opens on.
std::vector<Example> examples();
std::vector<Example> stockLessons();

} // namespace driftlab
