#pragma once

#include "core/diagnosis/code/reading.h"

namespace driftlab::code {

// What the ways of changing a program have in common.

using Kind = Node::Kind;

/// A node's new text. Those of one `family` are the same slip in different places.
struct Patch {
    Place place;
    QString text;
    QString family;
};

QString textAt(const Reading& reading, Place place);
/// Patches that overlap an earlier one are left out.
QString patched(const QString& text, std::vector<Patch> patches);
/// The statements of the step that the state may depend on, in the order of the text.
std::vector<const Node*> statementsOf(const Reading& reading);
/// Calls `visit` with each value that a statement reads and the node that holds it, but not with what it
/// indexes by.
void visitValues(const Node& node, const std::function<void(const Node&, const Node&)>& visit);
QString methodOf(const Node& node);
bool isProduct(const Node& node);
bool isSum(const Node& node);
/// Its text, in brackets unless it binds at least as tightly as a product or, if `isBase`, a power.
QString operandText(const Reading& reading, const Node& node, bool isBase = false);
/// The step as the code writes it, or as its engine would.
QString stepText(const Reading& reading);
QString copyText(const Reading& reading, const Language& language, const QString& vector);
bool usesUnity(const Reading& reading);
/// Whether it moves one of pygame's rectangles, a control of Windows Forms, an index or a field that needs a
/// cast, which would drop each step's fraction.
bool movesPixels(const Node& statement, const Reading& reading);
bool usesSingles(const Reading& reading);

} // namespace driftlab::code
