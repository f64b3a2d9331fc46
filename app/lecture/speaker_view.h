#pragma once

#include "app/export/export_job.h"
#include "app/lecture/lesson_player.h"

#include <QElapsedTimer>
#include <QWidget>

namespace driftlab {

/// A window for the lecturer alone: the present beat's notes, the next beat, and a clock. It never takes the
/// keyboard.
class SpeakerView : public QWidget {
    Q_OBJECT

public:
    SpeakerView(QWidget& window, LessonPlayer& player, DeviceSource& devices);

    /// These two are Markdown.
    [[nodiscard]] QString notes() const;
    [[nodiscard]] QString nextWords() const;

Q_SIGNALS:
    void swapRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] const Beat* nextBeat() const;
    void follow();
    void paintClock(QPainter& painter, const QRectF& area, const Look& look) const;
    void paintNext(QPainter& painter, QRectF area, const Look& look) const;

    LessonPlayer& player_;
    DeviceSource& devices_;
    QElapsedTimer elapsed_;
    std::pair<QString, std::size_t> shown_; ///< The lesson's text, and the beat.
    std::unique_ptr<ExportJob> job_;
    QImage picture_; ///< This and the next are of the next beat.
    Measurements measurements_;
};

} // namespace driftlab
