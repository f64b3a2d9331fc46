#include "app/panes/pane_header.h"

#include "app/editing/number_field.h"
#include "app/look/drawing.h"
#include "app/look/flat_combo_box.h"
#include "app/look/icons.h"

#include "app/panes/pane_title.h"
#include "core/base/words.h"
#include "core/language/parser.h"
#include "core/numerics/method.h"
#include "core/scene/scene_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace driftlab {

namespace {

/// No method's id has a space.
constexpr const char* editChoice = "edit the lines";

/// A method that estimates its own error is there to be given a tolerance, and takes that away with it.
void changeMethod(Scene& scene, std::size_t pane, const QString& id) {
    const auto estimates = [](const QString& method) {
        return !method.isEmpty() && std::ranges::count(parseRule(methodById(method).rule),
                                                       Statement::Kind::Estimate, &Statement::kind) > 0;
    };
    PaneSetup& setup = scene.panes[pane];
    if (estimates(id) && !scene.swarm && !scene.hugeStep && !setup.loop) {
        setup.tolerance = setup.tolerance.value_or(1e-6);
        setup.substeps = 1;
    } else if (estimates(setup.method)) {
        setup.tolerance.reset();
    }
    setup.method = id;
    setup.rule.clear();
    setup.label.clear();
}

QString familyOf(const Method& method) {
    if (method.rule.contains("solve")) {
        return Tr::tr("Implicit");
    }
    if (method.rule.contains("keep")) {
        return Tr::tr("With memory");
    }
    return method.claims.isSymplectic ? Tr::tr("Symplectic") : Tr::tr("Explicit");
}

/// Those that suit a system, under the headings of their families.
void addMethods(QComboBox& list, const Dynamics& dynamics) {
    std::vector<std::pair<QString, std::vector<const Method*>>> families;
    for (const Method& method : methods()) {
        if (!method.suits(dynamics)) {
            continue;
        }
        auto family =
            std::ranges::find(families, familyOf(method), [](const auto& entry) { return entry.first; });
        if (family == families.end()) {
            family = families.insert(family, {familyOf(method), {}});
        }
        family->second.push_back(&method);
    }
    for (const auto& [name, members] : families) {
        list.addItem(name);
        QStandardItem* heading = static_cast<QStandardItemModel*>(list.model())->item(list.count() - 1);
        heading->setFlags(Qt::NoItemFlags);
        QFont bold = list.font();
        bold.setBold(true);
        heading->setFont(bold);
        for (const Method* method : members) {
            list.addItem(translated(method->name), method->id);
            list.setItemData(list.count() - 1, "<p>" + translated(method->about).toHtmlEscaped(),
                             Qt::ToolTipRole);
        }
    }
}

} // namespace

PaneHeader::PaneHeader(Document& document, std::size_t pane)
    : document_(document), pane_(pane), method_(new FlatComboBox(Tr::tr("Method"))),
      substepsLabel_(new QLabel(Tr::tr("substeps"))), substeps_(new QSpinBox), close_(new QToolButton) {
    fillWithPaper(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    substepsLabel_->setForegroundRole(QPalette::PlaceholderText);
    // Past the limit, so that a larger number is refused by name and not cut short as it is typed.
    substeps_->setRange(1, 10 * maxSubsteps);
    substeps_->setKeyboardTracking(false);
    substeps_->setAlignment(Qt::AlignRight);
    substeps_->setAccessibleName(Tr::tr("Substeps"));
    substeps_->setToolTip(Tr::tr("Substeps: how many steps this pane takes in each frame"));
    close_->setIcon(icon(Glyph::Close));
    close_->setAutoRaise(true);
    close_->setFocusPolicy(Qt::TabFocus);
    close_->setText(Tr::tr("Remove this pane"));
    close_->setToolTip(close_->text());

    auto* row = new QHBoxLayout(this);
    row->setSpacing(4);
    row->addWidget(method_, 1);
    row->addWidget(substepsLabel_);
    row->addWidget(substeps_);
    row->addWidget(close_);

    connect(method_, &QComboBox::activated, this, &PaneHeader::chooseMethod);
    connect(substeps_, &QSpinBox::valueChanged, this, &PaneHeader::setSubsteps);
    connect(substeps_, &QSpinBox::editingFinished, this, [this] {
        if (substeps_->hasFocus()) {
            releaseFocus(*this);
        }
    });
    connect(close_, &QToolButton::clicked, this, [this] { removePane(document_, pane_); });
}

void PaneHeader::refresh() {
    const PaneSetup& setup = document_.scene().panes[pane_];
    const QSignalBlocker quiet(substeps_);
    substeps_->setValue(setup.substeps);
    close_->setEnabled(document_.scene().panes.size() > 1);
    style_ = styleOf(*document_.experiment(), pane_);
    method_->setColour(style_.text());
    update();
    method_->clear();
    if (setup.method.isEmpty() || !setup.label.isEmpty()) {
        method_->addItem(document_.experiment()->panes()[pane_].title);
    }
    const bool hasOwnTitle = method_->count() > 0;
    addMethods(*method_, document_.experiment()->dynamics());
    method_->insertSeparator(method_->count());
    method_->addItem(Tr::tr("Edit the lines…"), editChoice);
    method_->setCurrentIndex(hasOwnTitle ? 0 : method_->findData(setup.method));
    fit();
}

void PaneHeader::setSelected(bool selected) {
    isSelected_ = selected;
    update();
}

void PaneHeader::chooseMethod(int index) {
    const QString id = method_->itemData(index).toString();
    Q_EMIT used();
    releaseFocus(*this);
    if (id == editChoice) {
        refresh();
        Q_EMIT editRequested();
    } else if (!id.isEmpty() && !document_.edit(Tr::tr("Change method"),
                                                [&](Scene& scene) { changeMethod(scene, pane_, id); })) {
        refresh();
    }
}

void PaneHeader::setSubsteps(int substeps) {
    Q_EMIT used();
    if (!document_.edit(Tr::tr("Change substeps"),
                        [&](Scene& scene) { scene.panes[pane_].substeps = substeps; })) {
        refresh();
    }
}

void PaneHeader::paintEvent(QPaintEvent* /*event*/) {
    const Look look(font());
    QPainter painter(this);
    painter.fillRect(0, 0, width(), look.wholePx(isSelected_ ? 4 : 1.5), style_.colour);
    painter.setRenderHint(QPainter::Antialiasing);
    drawMarker(painter, style_, {look.px(15), QRectF(method_->geometry()).center().y()}, look.px(5),
               style_.colour);
    if (pane_ < document_.scene().panes.size()) {
        paintPaneNotesUnderTitle(painter, rect(), look, *document_.experiment(), pane_, isPlain_);
    }
}

void PaneHeader::setPlain(bool plain) {
    isPlain_ = plain;
    fit();
}

void PaneHeader::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void PaneHeader::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fit();
    }
}

void PaneHeader::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    Q_EMIT enlargeRequested();
}

void PaneHeader::fit() {
    const Look look(font());
    if (pane_ >= document_.scene().panes.size()) {
        return;
    }
    // The notes stand below the controls.
    layout()->setContentsMargins(look.wholePx(26), look.wholePx(6), look.wholePx(3),
                                 qRound(notesHeight(*document_.experiment(), width(), look, isPlain_)));
    substeps_->setFixedWidth(substepsBoxWidth(look));
    const bool hasBox = !isPlain_ && !document_.scene().panes[pane_].tolerance;
    substeps_->setVisible(hasBox);
    method_->allowWidth(titleRoom(width(), look, hasBox) + look.px(18));
    // The method's name comes first, then the button, and the word for the box last.
    const double spare =
        titleRoom(width(), look, hasBox) - widthOf(method_->currentText(), look.font(1.08, QFont::Bold));
    const bool namesBox =
        hasBox && spare > look.px(40) + fontMetrics().horizontalAdvance(substepsLabel_->text());
    substepsLabel_->setVisible(namesBox);
    substeps_->setPrefix(namesBox ? QString() : QStringLiteral("×"));
    close_->setVisible(!isPlain_ && spare > look.px(26));
    close_->setIconSize(QSize(1, 1) * look.wholePx(14));
}

void PaneHeader::mousePressEvent(QMouseEvent* /*event*/) {
    Q_EMIT used();
}

void addPane(Document& document) {
    document.edit(Tr::tr("Add a pane"), [&document](Scene& scene) {
        PaneSetup added = scene.panes.back();
        added.identity = {};
        added.substeps = added.tolerance ? 1 : std::min(2 * added.substeps, maxSubsteps);
        for (const Method& method : methods()) {
            if (std::ranges::count(scene.panes, method.id, &PaneSetup::method) == 0 &&
                method.suits(document.experiment()->dynamics())) {
                added = {.method = method.id, .loop = added.loop};
                break;
            }
        }
        scene.panes.push_back(added);
    });
}

void removePane(Document& document, std::size_t pane) {
    document.edit(Tr::tr("Remove a pane"), [pane](Scene& scene) { erasePane(scene, pane); });
}

} // namespace driftlab
