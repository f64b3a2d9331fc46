#pragma once

#include "app/look/look.h"
#include "core/experiment/experiment.h"

#include <QPainter>

namespace driftlab {

/// What sets a pane apart from the others, in words: its game loop, nudge, contact, iterations, tolerance and
/// substeps. It may be empty.
QStringList paneNotes(const Experiment& experiment, std::size_t pane, bool withSubsteps = true);

/// Its title, with those notes if another pane has the same.
QString paneName(const Experiment& experiment, std::size_t pane);

/// The room under a title for the notes, which is the same in all panes of this width.
double notesHeight(const Experiment& experiment, double width, const Look& look, bool withSubsteps);

/// The width for a title in a pane's heading, which may also have a box for the substeps.
double titleRoom(double width, const Look& look, bool hasBox);
int substepsBoxWidth(const Look& look);
/// Of the titles and their notes. Unless the notes name the substeps, the headings have boxes for them.
double headingHeightOf(const Experiment& experiment, double width, const Look& look, bool withSubsteps);

/// At the foot of a pane's heading.
void paintPaneNotesUnderTitle(QPainter& painter, const QRectF& heading, const Look& look,
                              const Experiment& experiment, std::size_t pane, bool withSubsteps);

} // namespace driftlab
