#include "core/base/advice.h"

#include "core/base/words.h"

namespace driftlab {

QString Advice::text() const {
    const auto indented = [](const QString& heading, QString lines) {
        return lines.isEmpty() ? QString() : "\n  " + heading + "\n    " + lines.replace(u'\n', "\n    ");
    };
    return sentence + indented(Tr::tr("Yours:"), wrongLines) + indented(Tr::tr("Instead:"), rightLines);
}

} // namespace driftlab
