#include "app/editing/parameter_row.h"

#include "app/look/scale.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace driftlab {
namespace {

constexpr int sliderSteps = 200;

/// QSlider's own signal for a press comes after the jump to the pointer, too late to make that part of the
/// drag.
class GestureSlider : public QSlider {
public:
    explicit GestureSlider(Document& document) : QSlider(Qt::Horizontal), document_(document) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        document_.beginGesture();
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        document_.endGesture();
    }

private:
    Document& document_;
};

void apply(Document& document, const Setting& setting, double value) {
    document.edit(Tr::tr("Change %1").arg(setting.name), [&](Scene& scene) { setting.write(scene, value); });
}

} // namespace

NumberField* makeSettingField(Document& document, const Setting& setting, int characters) {
    auto* field = new NumberField(setting.name, characters);
    field->setPlaceholderText(setting.zeroText);
    const auto show = [&document, field, read = setting.read] {
        const double value = read(document.scene());
        field->display(value == 0 && !field->placeholderText().isEmpty() ? QString() : exactText(value));
    };
    QObject::connect(&document, &Document::changed, field, show);
    QObject::connect(field, &NumberField::entered, &document,
                     [&document, setting](double value) { apply(document, setting, value); });
    QObject::connect(field, &NumberField::rejected, &document, &Document::refused);
    show();
    return field;
}

QWidget* makeFlagRow(Document& document, const Setting& setting) {
    auto* box = new QCheckBox(setting.label);
    box->setObjectName(setting.name);
    box->setFocusPolicy(Qt::TabFocus);
    const auto show = [&document, box, read = setting.read] { box->setChecked(read(document.scene()) != 0); };
    QObject::connect(&document, &Document::changed, box, show);
    QObject::connect(&document, &Document::refused, box, show);
    QObject::connect(box, &QCheckBox::clicked, &document,
                     [&document, setting](bool isOn) { apply(document, setting, isOn ? 1 : 0); });
    show();
    return box;
}

QWidget* makeChoiceRow(Document& document, const Setting& setting, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(setting.name);
    box->setAccessibleName(setting.label);
    box->setToolTip(setting.label);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->addItems(choices);
    const auto show = [&document, box, read = setting.read] {
        box->setCurrentIndex(static_cast<int>(read(document.scene())));
    };
    QObject::connect(&document, &Document::changed, box, show);
    QObject::connect(&document, &Document::refused, box, show);
    QObject::connect(box, &QComboBox::activated, &document, [&document, box, setting](int index) {
        releaseFocus(*box);
        apply(document, setting, index);
    });
    show();
    return box;
}

ParameterRow::ParameterRow(Document& document, Setting setting,
                           std::optional<std::pair<double, double>> sliderRange)
    : document_(document), setting_(std::move(setting)) {
    auto* label = new QLabel(setting_.label);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout;
    line->addWidget(label, 1);
    label->setWordWrap(true);
    line->addWidget(makeSettingField(document, setting_, setting_.characters));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addLayout(line);
    if (sliderRange) {
        addSlider(sliderRange->first, sliderRange->second);
    }
}

void ParameterRow::addSlider(double least, double most) {
    const Scale scale{least, most, least > 0};
    auto* slider = new GestureSlider(document_);
    slider->setObjectName(setting_.name);
    slider->setAccessibleName(setting_.label);
    slider->setRange(0, sliderSteps);
    slider->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(slider);

    const auto show = [this, slider, scale] {
        const QSignalBlocker quiet(slider);
        slider->setValue(
            qRound(std::clamp(scale.positionOf(setting_.read(document_.scene())), 0.0, 1.0) * sliderSteps));
    };
    connect(&document_, &Document::changed, slider, show);

    connect(slider, &QSlider::valueChanged, this, [this, scale](int position) {
        // Three digits tell the slider's positions apart, and keep the numbers short.
        const double value = scale.valueAt(static_cast<double>(position) / sliderSteps);
        apply(document_, setting_, QString::number(value, 'g', 3).toDouble());
    });
    show();
}

QWidget* makeHeading(const QString& text) {
    auto* label = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace driftlab
