#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace driftlab {

/// The translation context of all text shown to users. Where lupdate does not follow the includes, it goes by
/// the name of the type, so the two are the same.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// A text from the methods, systems, examples and lessons that ship, in the user's language. Any other stays
/// as it is.
QString translated(const QString& english);

/// "Explicit_Euler" and "explicit euler" both give "explicit-euler".
QString canonicalName(const QString& name);

/// The candidate that `word` is most likely a slip for; empty when none is near in spelling.
QString nearestWord(const QString& word, const QStringList& candidates);

/// A user's text in backticks, cut short when long.
QString quoted(const QString& text);

/// "`vel` is not known; did you mean `v`?"
QString unknownWordMessage(const QString& word, const QStringList& candidates);

} // namespace driftlab
