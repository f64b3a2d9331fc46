#pragma once

#include "app/lecture/lesson_history.h"

namespace driftlab {

/// The state behind a window, wired together: edits flow from the document to the timeline and the plots.
struct Workbench {
    /// With an empty path it opens the first example. Throws InputError.
    Workbench(DeviceSource& source, BackendChoice backend, const QString& path = {});

    /// Reads a scene, a lesson, a table, or a picture that carries a scene, and returns what opens it, which
    /// cannot fail and gives a warning for the user, if there is one. Throws InputError.
    [[nodiscard]] std::function<QString()> prepareToOpen(const QString& path);

    /// Holds a table against a scene that the user opened or edited. A mere example gives way to the table's
    /// own.
    void checkTable(const QString& path);

    DeviceSource& devices;
    Document document;
    Timeline timeline;
    ChartData plots;
    Player player;
    Explainer explainer;
    LessonPlayer lesson;
    LessonHistory lessonHistory;
    QString firstWarning; ///< From the file that it was made with, until a window has shown it.
};

} // namespace driftlab
