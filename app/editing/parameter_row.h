#pragma once

#include "app/editing/document.h"
#include "app/editing/number_field.h"

#include <QSlider>

namespace driftlab {

/// One number of a scene, and how to edit it.
struct Setting {
    QString name;  ///< As a scene file calls it.
    QString label; ///< As the window does.
    std::function<double(const Scene&)> read;
    std::function<void(Scene&, double)> write;
    QString zeroText; ///< What a field shows in place of 0, where that has a meaning of its own.
    int characters = 6;
};

/// A field that shows a setting of the document and edits it.
NumberField* makeSettingField(Document& document, const Setting& setting, int characters);

QWidget* makeHeading(const QString& text);
/// A setting that is 0 or 1, as a check box.
QWidget* makeFlagRow(Document& document, const Setting& setting);

/// A setting that is the index of one of `choices`.
QWidget* makeChoiceRow(Document& document, const Setting& setting, const QStringList& choices);

/// A labelled field, and under it an optional slider.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    /// A slider whose range is above 0 is logarithmic.
    ParameterRow(Document& document, Setting setting,
                 std::optional<std::pair<double, double>> sliderRange = {});

private:
    void addSlider(double least, double most);

    Document& document_;
    Setting setting_;
};

} // namespace driftlab
