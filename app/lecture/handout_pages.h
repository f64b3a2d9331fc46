#pragma once

#include "app/export/picture_file.h"
#include "app/lecture/beat_page.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace driftlab {

/// Sets the beats of a lesson one after another on the pages of a PDF file.
class HandoutPages {
public:
    HandoutPages(const QString& title, QSize page);

    /// The size that a figure gets, for some height in centimetres.
    [[nodiscard]] QSize figureSize(double height) const;
    /// Its words and its figure stay on one page if they can. Its result may go on to the next.
    void addBeat(const BeatPage& words, QSize figureSize, const Paint& figure);
    [[nodiscard]] QByteArray finish();

private:
    /// Something that is not split between pages.
    struct Block {
        double height = 0;
        Paint paint; ///< From the top left.
    };

    [[nodiscard]] Block wordsBlock(const QString& markdown, double indent, const Paint& mark = {}) const;
    void place(const Block& block);
    void startPage();

    QString title_;
    QRectF text_; ///< The page within its margins.
    QBuffer file_;
    QPdfWriter writer_{&file_};
    QPainter painter_;
    double top_ = 0;
    int pages_ = 0;
    int beats_ = 0;
};

} // namespace driftlab
