#pragma once

#include "app/editing/document.h"
#include "core/models/bodies/bodies_model.h"
#include <QVBoxLayout>

namespace driftlab {

using BodiesChange = std::function<void(BodiesSetup&, const Network&)>;

/// One undoable change to the document's interacting bodies.
void editBodies(Document& document, const QString& description, const BodiesChange& change);

/// The controls of the selected body and its links, or of its group.
void addBodyRows(QVBoxLayout& column, Document& document);

} // namespace driftlab
