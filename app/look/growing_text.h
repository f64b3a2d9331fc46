#pragma once

class QPlainTextEdit;

namespace driftlab {

/// How many lines a box that grows with its text should show at its present width, up to a limit. Below that
/// it gets no scroll bar: a bar narrows the text, so the bar and the height could chase each other for ever.
int fitLines(QPlainTextEdit& text);

} // namespace driftlab
