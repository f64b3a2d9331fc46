#include "core/base/words.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

namespace driftlab {
namespace {

constexpr qsizetype longestQuoted = 48;

qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            const qsizetype replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString translated(const QString& english) {
    return english.isEmpty() || english.contains(QChar(0))
               ? english
               : QCoreApplication::translate("Data", english.toUtf8().constData());
}

QString canonicalName(const QString& name) {
    return name.toLower().replace(u'_', u' ').replace(u'-', u' ').simplified().replace(u' ', u'-');
}

QString nearestWord(const QString& word, const QStringList& candidates) {
    const QString typed = word.left(longestQuoted).toLower();
    QString nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const QString& candidate : candidates) {
        const QString known = candidate.left(longestQuoted).toLower();
        double distance = static_cast<double>(editDistance(typed, known));
        // Abbreviating or spelling out a name is a likelier slip than as many typing errors.
        const bool isStem =
            known.startsWith(typed) || (typed.startsWith(known) && (known.size() > 2 || distance <= 2));
        if (isStem && !typed.isEmpty()) {
            distance /= 4;
        } else if (typed.size() > 3 && known.contains(typed)) {
            distance /= 3;
        } else if (distance > std::floor(static_cast<double>(typed.size()) / 3)) {
            continue;
        }
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString quoted(const QString& text) {
    QString shown = text.size() > longestQuoted ? text.left(longestQuoted) + u'…' : text;
    // A zero would end the message.
    return u'`' + shown.replace(QChar::Null, QChar::ReplacementCharacter) + u'`';
}

QString unknownWordMessage(const QString& word, const QStringList& candidates) {
    const QString nearest = nearestWord(word, candidates);
    return nearest.isEmpty() ? Tr::tr("%1 is not known.").arg(quoted(word))
                             : Tr::tr("%1 is not known; did you mean %2?").arg(quoted(word), quoted(nearest));
}

} // namespace driftlab
