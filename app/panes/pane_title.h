#pragma once

#include "app/look/look.h"
#include "core/experiment/experiment.h"

#include <QPainter>

namespace driftlab {

/// What sets a pane apart from the others, in words: its nudge, contact, iterations, tolerance and substeps.
/// It may be empty.
QStringList paneNotes(const Experiment& experiment, std::size_t pane, bool withSubsteps = true);

/// Its title, with those notes if another pane has the same.
QString paneName(const Experiment& experiment, std::size_t pane);

/// The room under a title for the notes, which is the same in all panes of this width.
double notesHeight(const Experiment& experiment, double width, const Look& look, bool withSubsteps);

/// At the foot of a pane's heading.
void paintPaneNotesUnderTitle(QPainter& painter, const QRectF& heading, const Look& look,
                              const Experiment& experiment, std::size_t pane, bool withSubsteps);

} // namespace driftlab
