#pragma once

#include "app/workbench/workbench.h"

#include <QPointer>
#include <QScreen>

namespace driftlab {

class SpeakerView;

/// Keeps the speaker's view on another screen than the window's, while a lesson is presented.
class SecondScreen : public QObject {
    Q_OBJECT

public:
    SecondScreen(QWidget& window, Workbench& workbench);

    void setPresenting(bool isPresenting);
    /// Opens or closes it as an ordinary window, to rehearse with one screen.
    void toggleWindow();

private:
    void open();
    void arrange();
    void swap();
    [[nodiscard]] QScreen* otherScreen() const;

    QWidget& window_;
    Workbench& workbench_;
    QPointer<SpeakerView> view_;
    QPointer<QScreen> audience_; ///< Where the lecturer last sent the lesson.
    bool isPresenting_ = false;
    bool fillsScreen_ = false;
};

} // namespace driftlab
