#pragma once

#include <QString>

#include <vector>

namespace driftlab {

/// A scene from lessons/examples/, which is compiled into the program.
struct Example {
    QString title;
    QString path;
};

/// In the order of their file names. The first is what the window opens on.
std::vector<Example> examples();

} // namespace driftlab
