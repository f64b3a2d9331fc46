#include "app/dialogs/gallery.h"

#include "app/dialogs/word_search.h"
#include "app/look/drawing.h"
#include "core/base/words.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace driftlab {
namespace {

constexpr int pathRole = Qt::UserRole;

/// The headings of a page, each with the numbers that begin its files' names.
using Topics = std::vector<std::pair<QString, std::vector<int>>>;

Topics lessonTopics() {
    return {{Tr::tr("Why simulations drift"), {1, 2, 3, 4, 5, 6, 7, 8}},
            {Tr::tr("Games and swarms"), {9, 10, 11}},
            {Tr::tr("Implicit and adaptive steps, and chaos"), {12, 13, 14, 15}},
            {Tr::tr("Walls and interacting bodies"), {16, 17, 18, 19}}};
}

Topics exampleTopics() {
    return {{Tr::tr("Springs, pendulums and orbits"), {1, 2, 3, 4, 5, 6, 7, 29}},
            {Tr::tr("Typed forces"), {8, 9, 19, 20, 30}},
            {Tr::tr("Game loops"), {15, 16, 17, 18, 21, 22}},
            {Tr::tr("Swarms"), {11, 12, 13, 14}},
            {Tr::tr("Equations and chaos"), {10, 23, 24, 25, 26, 27, 28, 31, 41}},
            {Tr::tr("Interacting bodies"), {32, 33, 34, 35, 36, 37, 38, 39, 40}}};
}

bool isHeading(const QModelIndex& index) {
    return !index.data(pathRole).isValid();
}

/// Hides the cards that do not match, and the headings that have none left.
void narrow(QListWidget& list, const QString& search) {
    QListWidgetItem* heading = nullptr;
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < list.count(); ++row) {
        QListWidgetItem* item = list.item(row);
        if (isHeading(list.indexFromItem(item))) {
            heading = item;
            heading->setHidden(true);
            continue;
        }
        Q_ASSERT(heading != nullptr);
        item->setHidden(!matchesSearch(
            QStringList{heading->text(), item->text(), item->data(Qt::AccessibleDescriptionRole).toString()}
                .join(u' '),
            search));
        heading->setHidden(heading->isHidden() && item->isHidden());
        first = first == nullptr && !item->isHidden() ? item : first;
    }
    list.setCurrentItem(first);
    list.scrollToTop();
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(QListWidget& list, const Thumbnails& thumbnails)
        : QStyledItemDelegate(&list), list_(list), thumbnails_(thumbnails) {}

    /// As many fit in a row as have room for their words.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const Look look(option.font);
        const int room = list_.viewport()->width() - 2;
        if (isHeading(index)) {
            return {room, look.wholePx(36)};
        }
        const int width = room / std::max(room / look.wholePx(270), 1);
        return {width,
                pictureIn({0, 0, static_cast<double>(width), 0}, look).toRect().bottom() + look.wholePx(78)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        const Look look(option.font);
        if (isHeading(index)) {
            painter->setFont(look.font(1.25, QFont::Bold));
            drawLabel(*painter, option.rect.bottomLeft() + QPointF(6, -2), Qt::AlignLeft | Qt::AlignBottom,
                      index.data().toString(), colours::ink);
            return;
        }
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
    search_ = new QLineEdit;
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    tabs->setCornerWidget(search_);
    connect(search_, &QLineEdit::textChanged, this, [this, tabs](const QString& words) {
        const auto pageAt = [tabs](int index) { return static_cast<QListWidget*>(tabs->widget(index)); };
        narrow(*pageAt(0), words);
        narrow(*pageAt(1), words);
        const int other = 1 - tabs->currentIndex();
        if (pageAt(tabs->currentIndex())->currentItem() == nullptr &&
            pageAt(other)->currentItem() != nullptr) {
            tabs->setCurrentIndex(other);
            search_->setFocus();
        }
    });
    connect(search_, &QLineEdit::returnPressed, this,
            [this, tabs] { choose(static_cast<QListWidget*>(tabs->currentWidget())->currentItem()); });
    const auto orderPictures = [this, tabs] {
        const auto* list = static_cast<QListWidget*>(tabs->currentWidget());
        QStringList paths;
        for (int row = 0; row < list->count(); ++row) {
            paths << (list->item(row)->isHidden() ? QString() : list->item(row)->data(pathRole).toString());
        }
        paths.removeAll(QString());
        thumbnails_.order(paths);
    };
    const auto showPage = [orderPictures, tabs] {
        orderPictures();
        tabs->currentWidget()->setFocus();
    };
    connect(search_, &QLineEdit::textChanged, this, orderPictures);
    connect(tabs, &QTabWidget::currentChanged, this, showPage);
    connect(this, &QDialog::finished, this, [this] { thumbnails_.order({}); });
    showPage();
    resize(window.size() * 0.94);
}

void Gallery::choose(const QListWidgetItem* item) {
    if (item != nullptr && item->data(pathRole).isValid()) {
        chosen_ = item->data(pathRole).toString();
        accept();
    }
}

// Typing among the cards begins a search.
bool Gallery::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->text().isEmpty() || !key->text().front().isLetterOrNumber() ||
        key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    search_->setFocus();
    search_->insert(key->text());
    return true;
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
    list->installEventFilter(this);
    Topics topics = isNumbered ? lessonTopics() : exampleTopics();
    const auto topicOf = [&](const Example& entry) {
        const int number = QFileInfo(entry.path).fileName().section(u'-', 0, 0).toInt();
        const auto found = std::ranges::find_if(
            topics, [&](const auto& topic) { return std::ranges::count(topic.second, number) > 0; });
        // A new file stands under the last heading until it is given one.
        return found == topics.end() ? &topics.back() : &*found;
    };
    for (const auto& topic : topics) {
        (new QListWidgetItem(topic.first, list))->setFlags(Qt::NoItemFlags);
        for (const Example& entry : entries) {
            if (topicOf(entry) == &topic) {
                const QString number =
                    isNumbered ? QString::number(&entry - entries.data() + 1) + ". " : QString();
                auto* item = new QListWidgetItem(number + entry.title, list);
                item->setData(pathRole, entry.path);
                item->setData(Qt::AccessibleDescriptionRole, entry.about);
            }
        }
    }
    // Scrolling to the first card would hide its heading.
    list->setAutoScroll(false);
    list->setCurrentRow(1);
    QMetaObject::invokeMethod(list, [list] { list->setAutoScroll(true); }, Qt::QueuedConnection);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list, signal, this, &Gallery::choose);
    }
    connect(&thumbnails_, &Thumbnails::arrived, list->viewport(), qOverload<>(&QWidget::update));
    return list;
}

} // namespace driftlab
