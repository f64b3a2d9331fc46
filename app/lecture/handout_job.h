#pragma once

#include "app/export/export_job.h"
#include "app/lecture/handout_pages.h"

namespace driftlab {

struct HandoutRequest {
    Lesson lesson;
    BackendChoice backend;
    PictureSize page;
    bool hasAnswers = false;
    QString path;
};

/// Writes a lesson as one PDF file, with a figure and the words for each beat. Without the answers, a beat
/// with a question is shown as the class sees it before the run.
class HandoutJob : public Export {
    Q_OBJECT

public:
    /// Throws InputError.
    HandoutJob(DeviceSource& source, HandoutRequest request);

    [[nodiscard]] double progress() const override;

private:
    [[nodiscard]] bool isAsking() const;
    void startBeat();
    void finishBeat();

    DeferredInterrupt interrupt_;
    DeviceSource& source_;
    HandoutRequest request_;
    HandoutPages pages_;
    std::size_t index_ = 0;
    QSize figureSize_;
    std::unique_ptr<ExportJob> figure_;
};

} // namespace driftlab
