#include "app/dialogs/manual.h"

#include "app/dialogs/word_search.h"
#include "app/look/look.h"
#include "app/look/theme.h"
#include "core/base/words.h"

#include <QFile>
#include <QGridLayout>
#include <QImage>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace driftlab {

namespace {

constexpr int placeRole = Qt::UserRole;

QString pageText(const QString& name) {
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As links spell a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

class PageView : public QTextBrowser {
public:
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        QImage image(":/docs/" + name.path());
        const int room = viewport()->width() - 60;
        return image.width() > room && room > 0 ? image.scaledToWidth(room, Qt::SmoothTransformation) : image;
    }
};

void spaceOutTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(colours::hairline);
            table->setFormat(format);
        }
    }
}

} // namespace

Manual::Manual(QWidget& window, const QString& page)
    : QDialog(&window), search_(new QLineEdit), contents_(new QListWidget), text_(new PageView) {
    setWindowTitle(Tr::tr("Manual"));
    setFont(window.font());
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    contents_->setAccessibleName(Tr::tr("Contents"));
    contents_->setWordWrap(true);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(windowTitle());
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(Look(font()).px(14));

    auto* grid = new QGridLayout(this);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(contents_, 1, 0);
    grid->addWidget(text_, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 3);
    connect(search_, &QLineEdit::textChanged, this, &Manual::list);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        contents_->setCurrentRow((contents_->currentRow() + 1) % std::max(contents_->count(), 1));
    });
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            open(item->data(placeRole).toUrl());
        }
    });
    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::open);
    readSections();
    list({});
    resize(window.size() * 0.92);
    // Pictures are fitted to the page, which has its width only once it is shown.
    QMetaObject::invokeMethod(this, [this, page] { open(QUrl(page)); }, Qt::QueuedConnection);
}

// The README's table of pages gives their order.
void Manual::readSections() {
    static const QRegularExpression link(R"(\| \[[^]]+\]\(docs/([\w-]+\.md)\))");
    static const QRegularExpression heading("^#{1,3} (.+)");
    for (const QRegularExpressionMatch& match : link.globalMatch(pageText("../README.md"))) {
        QString title;
        bool isCode = false;
        for (const QString& line : pageText(match.captured(1)).split(u'\n')) {
            isCode = isCode != line.startsWith("```");
            if (const QString words = heading.match(line).captured(1).remove(u'`');
                !words.isEmpty() && !isCode) {
                title = title.isEmpty() ? words : title;
                sections_.push_back({match.captured(1), title, words, {}});
            }
            if (!title.isEmpty()) {
                sections_.back().text += line + u' ';
            }
        }
    }
}

void Manual::list(const QString& search) {
    const QSignalBlocker quiet(contents_);
    contents_->clear();
    int named = 0;
    for (const Section& section : sections_) {
        const bool isTitle = section.heading == section.pageTitle;
        if (search.trimmed().isEmpty() ? !isTitle : !matchesSearch(section.text, search)) {
            continue;
        }
        auto* item =
            new QListWidgetItem(isTitle ? section.heading : section.pageTitle + " → " + section.heading);
        item->setData(placeRole, QUrl(section.page + u'#' + anchorOf(section.heading)));
        // Those that have the words in their headings come first.
        contents_->insertItem(matchesSearch(section.heading, search) ? named++ : contents_->count(), item);
    }
    if (!search.trimmed().isEmpty() && contents_->count() > 0) {
        contents_->setCurrentRow(0);
        open(contents_->item(0)->data(placeRole).toUrl());
    }
}

void Manual::open(const QUrl& place) {
    const QString page = place.path().isEmpty() ? page_ : place.path();
    const QString markdown = place.isRelative() ? pageText(page) : QString();
    if (markdown.isEmpty()) {
        return;
    }
    if (std::exchange(page_, page) != page) {
        text_->setMarkdown(markdown);
        spaceOutTables(*text_->document());
    }
    QTextCursor start(text_->document());
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == place.fragment()) {
            start = QTextCursor(block);
            break;
        }
    }
    text_->moveCursor(QTextCursor::End);
    text_->setTextCursor(start);

    QList<QTextEdit::ExtraSelection> found;
    QTextCharFormat lit;
    lit.setBackground(colours::caution);
    for (const QString& word : search_->text().split(u' ', Qt::SkipEmptyParts)) {
        for (QTextCursor at = text_->document()->find(word); !at.isNull() && word.size() > 1;
             at = text_->document()->find(word, at)) {
            found.append({at, lit});
        }
    }
    text_->setExtraSelections(found);
}

} // namespace driftlab
