#include "core/base/toml_items.h"

#include "core/base/toml_table.h"

#include <map>

namespace driftlab {
namespace {

class ItemScanner {
public:
    explicit ItemScanner(const QString& text) : text_(text) {}

    std::vector<TomlItem> scan() {
        TomlPath table;
        for (qsizetype start = 0; skipGaps(), at_ < text_.size(); start = at_) {
            const std::size_t index = items_.size();
            // The comments at the top are about the whole file.
            start = index == 0 ? text_.left(at_).lastIndexOf(u'\n') + 1 : start;
            if (peek() == u'[') {
                table = header();
                items_.push_back({TomlItem::Kind::Header, table, table.size(), start});
            } else {
                entry(TomlItem::Kind::Line, table, start);
            }
            skipToLineEnd();
            items_[index].end = at_ = std::min(at_ + 1, text_.size());
        }
        return std::move(items_);
    }

private:
    [[nodiscard]] QChar peek() const { return at_ < text_.size() ? text_[at_] : QChar(u'\n'); }

    bool accept(QStringView sign) {
        const bool isThere = at_ < text_.size() && QStringView(text_).mid(at_).startsWith(sign);
        at_ += isThere ? sign.size() : 0;
        return isThere;
    }

    void skipUntil(QStringView signs) {
        while (peek() != u'\n' && !signs.contains(peek())) {
            ++at_;
        }
    }
    void skipToLineEnd() { skipUntil({}); }
    void skipSpaces() {
        while (peek() == u' ' || peek() == u'\t') {
            ++at_;
        }
    }

    void skipGaps() {
        while (at_ < text_.size() && (peek().isSpace() || peek() == u'#')) {
            peek() == u'#' ? skipToLineEnd() : void(++at_);
        }
    }

    void skipString() {
        const QChar quote = peek();
        const QString three(3, quote);
        const QString closer = QStringView(text_).mid(at_).startsWith(three) ? three : QString(quote);
        for (at_ += closer.size(); at_ < text_.size() && !accept(closer);) {
            at_ += quote == u'"' && peek() == u'\\' ? 2 : 1;
        }
        // A long string may end in quotes of its own.
        while (closer == three && peek() == quote) {
            ++at_;
        }
    }

    TomlPath keys() {
        TomlPath path;
        do {
            skipSpaces();
            const qsizetype start = at_;
            const bool isQuoted = peek() == u'"' || peek() == u'\'';
            isQuoted ? skipString() : skipUntil(u" \t.=]");
            const QString key = text_.mid(start, at_ - start);
            path << (isQuoted ? TomlTable::parse("key = " + key, {}).requiredText("key") : key);
            skipSpaces();
        } while (accept(u"."));
        return path;
    }

    TomlPath header() {
        const bool isOfArray = accept(u"[[") || !accept(u"[");
        const TomlPath written = keys();
        TomlPath path;
        for (const QString& key : written) {
            path << key;
            if (isOfArray && &key == &written.back()) {
                ++counts_[path];
            }
            if (counts_.contains(path)) {
                path << elementKey(counts_.at(path) - 1);
            }
        }
        return path;
    }

    void entry(TomlItem::Kind kind, const TomlPath& owner, qsizetype start) {
        const TomlPath path = owner + keys();
        accept(u"=");
        skipSpaces();
        item({kind, path, owner.size(), start});
    }

    void item(const TomlItem& item) {
        const std::size_t index = items_.size();
        items_.push_back(item);
        items_[index].value = at_;
        value(item.path);
        items_[index].valueEnd = at_;
    }

    void value(const TomlPath& path) {
        if (accept(u"{")) {
            list(path, u'}');
        } else if (accept(u"[")) {
            list(path, u']');
        } else if (peek() == u'"' || peek() == u'\'') {
            skipString();
        } else {
            skipUntil(u",]}#");
            while (text_[at_ - 1].isSpace()) {
                --at_;
            }
        }
    }

    void list(const TomlPath& path, QChar closer) {
        qsizetype count = 0;
        for (qsizetype start = at_; skipGaps(), at_ < text_.size() && peek() != closer;
             start = at_, ++count) {
            const std::size_t index = items_.size();
            if (closer == u'}') {
                entry(TomlItem::Kind::Field, path, start);
            } else {
                item({TomlItem::Kind::Element, path + TomlPath(elementKey(count)), path.size(), start});
            }
            skipComma();
            items_[index].end = at_;
        }
        ++at_;
    }

    /// With the comment beside it. If there is none, it stays where it is.
    void skipComma() {
        qsizetype end = at_;
        skipGaps();
        if (accept(u",")) {
            end = at_;
            skipSpaces();
            if (peek() == u'#') {
                skipToLineEnd();
                end = at_;
            }
        }
        at_ = end;
    }

    const QString& text_;
    qsizetype at_ = 0;
    std::map<TomlPath, qsizetype> counts_; ///< Of the tables so far in each array.
    std::vector<TomlItem> items_;
};

} // namespace

QString elementKey(qsizetype index) {
    return QChar(0) + QString::number(index);
}

bool isElementKey(const QString& key) {
    return key.startsWith(QChar(0));
}

bool isWithin(const TomlPath& path, const TomlPath& outer) {
    return path.size() >= outer.size() && std::equal(outer.begin(), outer.end(), path.begin());
}

std::vector<TomlItem> itemsIn(const QString& text) {
    return ItemScanner(text).scan();
}

} // namespace driftlab
