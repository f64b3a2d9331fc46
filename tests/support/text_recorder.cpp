#include "tests/support/text_recorder.h"

#include <QPainter>

namespace driftlab::testing {

void TextRecorder::Engine::drawTextItem(const QPointF& baseline, const QTextItem& item) {
    if (item.text().trimmed().isEmpty()) {
        return;
    }
    const QRectF letters = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(baseline);
    const QRectF place = painter()->deviceTransform().mapRect(letters);
    const QRectF page(0, 0, paintDevice()->width(), paintDevice()->height());
    const QRectF core = letters.adjusted(1.5, 1.5, -1.5, -1.5);
    const bool isClipped =
        !page.adjusted(-1.5, -1.5, 1.5, 1.5).contains(place) ||
        (painter()->hasClipping() && core.isValid() && !painter()->clipBoundingRect().contains(core));
    texts.push_back({item.text(), place, isClipped, QFontInfo(item.font()).pixelSize()});
}

QStringList TextRecorder::faults() const {
    QStringList found;
    for (auto text = texts().begin(); text != texts().end(); ++text) {
        if (text->words.contains(u'…')) {
            found << "elided: " + text->words;
        } else if (text->isClipped) {
            found << "clipped: " + text->words;
        }
        for (auto other = texts().begin(); other != text; ++other) {
            const QRectF both = text->place & other->place;
            if (both.width() > 2 && both.height() > 2 && text->place != other->place) {
                found << "overlap: " + text->words + " | " + other->words;
            }
        }
    }
    return found;
}

} // namespace driftlab::testing
