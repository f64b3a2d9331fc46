#include "app/look/keys.h"

#include <QOperatingSystemVersion>

#include <algorithm>

namespace driftlab {

bool isAtHandOnMac(const QKeySequence& keys) {
    Q_ASSERT(!keys.isEmpty());
    const Qt::Key key = keys[0].key();
    const QList needingFn{Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Delete};
    const QList takenWithCommand{Qt::Key_Space, Qt::Key_Tab, Qt::Key_H, Qt::Key_M, Qt::Key_QuoteLeft};
    return !(key >= Qt::Key_F1 && key <= Qt::Key_F35) && !needingFn.contains(key) &&
           !(keys[0].keyboardModifiers() == Qt::ControlModifier && takenWithCommand.contains(key));
}

QList<QKeySequence> inOrderOfPlatform(QList<QKeySequence> keys) {
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS) {
        std::stable_partition(keys.begin(), keys.end(), isAtHandOnMac);
    }
    return keys;
}

QString altText() {
    return QKeySequence(Qt::ALT | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1);
}

} // namespace driftlab
