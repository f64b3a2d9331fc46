#include "app/dialogs/gallery.h"

#include "app/look/drawing.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace driftlab {
namespace {

constexpr int pathRole = Qt::UserRole;

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(QListWidget& list, const Thumbnails& thumbnails)
        : QStyledItemDelegate(&list), list_(list), thumbnails_(thumbnails) {}

    /// As many fit in a row as have room for their words.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        const Look look(option.font);
        const int room = list_.viewport()->width() - 2;
        const int width = room / std::max(room / look.wholePx(270), 1);
        return {width,
                pictureIn({0, 0, static_cast<double>(width), 0}, look).toRect().bottom() + look.wholePx(78)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        const Look look(option.font);
        const bool isLit = option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        const QRectF card = QRectF(option.rect).adjusted(4.5, 4.5, -4.5, -4.5);
        const QRectF picture = pictureIn(option.rect, look);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(isLit ? colours::accent : colours::hairline, isLit ? 2 : 1));
        painter->setBrush(colours::paper);
        painter->drawRoundedRect(card, look.px(5), look.px(5));
        painter->drawImage(picture, thumbnails_.of(index.data(pathRole).toString()));
        QRectF words(picture.bottomLeft() + QPointF(0, look.px(5)), QPointF(picture.right(), card.bottom()));
        QRectF title;
        painter->setFont(look.font(1, QFont::Bold));
        painter->setPen(colours::ink);
        painter->drawText(words, Qt::TextWordWrap, index.data().toString(), &title);
        words.setTop(title.bottom() + look.px(2));
        painter->setFont(look.font());
        painter->setPen(colours::muted);
        painter->drawText(words, Qt::TextWordWrap, index.data(Qt::AccessibleDescriptionRole).toString());
    }

private:
    static QRectF pictureIn(const QRectF& cell, const Look& look) {
        const double width = cell.width() - look.px(24);
        return {cell.topLeft() + QPointF(1, 1) * look.px(12),
                QSizeF(width, width * Thumbnails::size.height() / Thumbnails::size.width())};
    }

    const QListWidget& list_;
    const Thumbnails& thumbnails_;
};

} // namespace

Gallery::Gallery(QWidget& window, Thumbnails& thumbnails) : QDialog(&window), thumbnails_(thumbnails) {
    setWindowTitle(Tr::tr("Gallery"));
    setFont(window.font());
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(makePage(stockLessons(), true), Tr::tr("&Lessons"));
    tabs->addTab(makePage(examples(), false), Tr::tr("E&xamples"));
    (new QVBoxLayout(this))->addWidget(tabs);
    const auto showPage = [this, tabs] {
        const auto* list = static_cast<QListWidget*>(tabs->currentWidget());
        QStringList paths;
        for (int row = 0; row < list->count(); ++row) {
            paths << list->item(row)->data(pathRole).toString();
        }
        thumbnails_.order(paths);
        tabs->currentWidget()->setFocus();
    };
    connect(tabs, &QTabWidget::currentChanged, this, showPage);
    connect(this, &QDialog::finished, this, [this] { thumbnails_.order({}); });
    showPage();
    resize(window.size() * 0.94);
}

QWidget* Gallery::makePage(const std::vector<Example>& entries, bool isNumbered) {
    auto* list = new QListWidget;
    list->setAccessibleName(isNumbered ? Tr::tr("Lessons") : Tr::tr("Examples"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    list->setFrameShape(QFrame::NoFrame);
    list->setItemDelegate(new CardDelegate(*list, thumbnails_));
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const Example& entry : entries) {
        auto* item = new QListWidgetItem(
            (isNumbered ? QString::number(list->count() + 1) + ". " : QString()) + entry.title, list);
        item->setData(pathRole, entry.path);
        item->setData(Qt::AccessibleDescriptionRole, entry.about);
    }
    list->setCurrentRow(0);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list, signal, this, [this](const QListWidgetItem* item) {
            chosen_ = item->data(pathRole).toString();
            accept();
        });
    }
    connect(&thumbnails_, &Thumbnails::arrived, list->viewport(), qOverload<>(&QWidget::update));
    return list;
}

} // namespace driftlab
