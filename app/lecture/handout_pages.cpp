#include "app/lecture/handout_pages.h"

#include "app/look/drawing.h"
#include "app/look/markdown.h"

#include <QApplication>

#include <numeric>

namespace driftlab {
namespace {

constexpr double point = printDensity / 72.0;
constexpr double numberWidth = 20 * point; ///< Beside a beat, for its number.
constexpr double blockGap = 5 * point;
constexpr double beatGap = 16 * point;

QFont typeOf(double points, QFont::Weight weight = QFont::Normal) {
    QFont font = QApplication::font();
    font.setPixelSize(qRound(points * point));
    font.setWeight(weight);
    return font;
}

void paintTickBox(QPainter& painter, bool isTicked) {
    const QRectF box(numberWidth, 2.5 * point, 8 * point, 8 * point);
    painter.setPen(QPen(colours::ink, 0.6 * point));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (isTicked) {
        painter.setPen(QPen(colours::ink, 1.4 * point, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{box.center() + QPointF(-2.5, 0) * point,
                                       box.center() + QPointF(-0.5, 2.4) * point,
                                       box.center() + QPointF(4.8, -5) * point});
    }
}

} // namespace

HandoutPages::HandoutPages(const QString& title, QSize page) : title_(title) {
    const double margin = 0.085 * std::min(page.width(), page.height());
    text_ = QRectF(QPointF(), page).adjusted(margin, margin, -margin, -margin);
    file_.open(QIODevice::WriteOnly);
    setUpPages(writer_, {page, true});
    writer_.setTitle(title);
    painter_.begin(&writer_);
    painter_.setRenderHints(QPainter::LosslessImageRendering | QPainter::Antialiasing);
    startPage();

    const QRectF room(text_.topLeft(), QSizeF(text_.width(), text_.height() / 5));
    QRectF used;
    painter_.setFont(typeOf(17, QFont::Bold));
    painter_.drawText(room, Qt::TextWordWrap, title, &used);
    top_ = std::min(used.bottom(), room.bottom()) + beatGap / 2;
}

QSize HandoutPages::figureSize(double height) const {
    return QSizeF(text_.width() - numberWidth, std::min(height * printDensity / 2.54, 0.7 * text_.height()))
        .toSize();
}

void HandoutPages::startPage() {
    if (pages_++ > 0) {
        writer_.newPage();
    }
    const QRectF foot(text_.left(), text_.bottom() + 12 * point, text_.width() - 30 * point, 10 * point);
    drawFitted(painter_, foot, typeOf(8), pages_ > 1 ? title_ : QString(), Qt::darkGray);
    drawLabel(painter_, {text_.right(), foot.center().y()}, Qt::AlignRight | Qt::AlignVCenter,
              QString::number(pages_), Qt::darkGray);
    painter_.setPen(Qt::black);
    top_ = text_.top();
}

HandoutPages::Block HandoutPages::wordsBlock(const QString& markdown, double indent,
                                             const Paint& mark) const {
    const auto words = std::make_shared<Markdown>();
    words->fit(markdown, typeOf(10), {text_.width() - indent, text_.height()}, 0.1);
    return {words->size().height() + blockGap, [=](QPainter& painter) {
                words->paint(painter, {indent, 0}, colours::ink);
                if (mark) {
                    mark(painter);
                }
            }};
}

void HandoutPages::place(const Block& block) {
    if (top_ + block.height - 2 * blockGap > text_.bottom() && top_ > text_.top()) {
        startPage();
    }
    const PainterScope scope(painter_);
    painter_.translate(text_.left(), top_);
    block.paint(painter_);
    top_ += block.height;
}

void HandoutPages::addBeat(const BeatPage& words, QSize figureSize, const Paint& figure) {
    const PrintColours inPrint;
    std::vector<Block> blocks;
    if (!words.above.isEmpty()) {
        blocks.push_back(wordsBlock(words.above, numberWidth));
    }
    for (const auto& [text, verdict] : words.answers) {
        blocks.push_back(wordsBlock(text, numberWidth + 15 * point,
                                    [isRight = verdict == BeatPage::Verdict::Right](QPainter& painter) {
                                        paintTickBox(painter, isRight);
                                    }));
        blocks.back().height -= blockGap / 2;
    }
    blocks.push_back({figureSize.height() + 2 * blockGap, [&](QPainter& painter) {
                          painter.translate(numberWidth, blockGap / 2);
                          figure(painter);
                      }});
    if (!words.below.isEmpty()) {
        blocks.push_back(wordsBlock(words.below, numberWidth));
    }

    blocks.front().paint = [first = blocks.front().paint, number = ++beats_](QPainter& painter) {
        painter.setFont(typeOf(10, QFont::Bold));
        drawLabel(painter, {0, 0.8 * point}, Qt::AlignLeft | Qt::AlignTop, QString::number(number),
                  colours::ink);
        first(painter);
    };
    const double height = std::transform_reduce(blocks.begin(), blocks.end() - int{!words.below.isEmpty()},
                                                0.0, std::plus(), std::mem_fn(&Block::height));
    if (beats_ > 1 && top_ + height - 2 * blockGap > text_.bottom() && height < text_.height()) {
        startPage();
    }
    for (const Block& block : blocks) {
        place(block);
    }
    top_ += beatGap - blockGap;
}

QByteArray HandoutPages::finish() {
    painter_.end();
    return file_.data();
}

} // namespace driftlab
