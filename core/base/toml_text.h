#pragma once

#include "core/base/toml_items.h"

namespace driftlab {

/// The text of a TOML file, to be changed in place. Whatever a change does not touch keeps its comments and
/// layout. All text that it is given must be valid TOML.
class TomlText {
public:
    explicit TomlText(const QString& text);

    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] bool has(const TomlPath& path) const;

    /// `value` is as a file has it after `=`.
    void set(const TomlPath& path, const QString& value);
    void remove(const TomlPath& path);
    /// Makes in the table at `path` the changes that turn one file into another.
    void change(const TomlPath& path, const QString& before, const QString& after);
    /// Makes that table hold just what a file does.
    void assign(const TomlPath& path, const QString& file);

    /// These work on an array of tables that is not empty. `index` is the place that the new table will have.
    void insert(const TomlPath& array, qsizetype index, const QString& file);
    void copy(const TomlPath& array, qsizetype from, qsizetype index);
    void move(const TomlPath& array, qsizetype from, qsizetype to);

private:
    struct Value;

    [[nodiscard]] const TomlItem* itemAt(const TomlPath& path) const;
    [[nodiscard]] qsizetype countOf(const TomlPath& array) const;
    /// Those within the path that are not within another of them.
    [[nodiscard]] std::vector<TomlItem> outermostIn(const TomlPath& path) const;
    void splice(qsizetype start, qsizetype end, const QString& text);
    void merge(const TomlPath& path, const Value* before, const Value& after);
    void mergeArray(const TomlPath& path, const Value& before, const Value& after);
    void put(const TomlPath& path, const Value& value);
    void add(const TomlPath& table, const Value& value);
    void insertValue(const TomlPath& array, qsizetype index, const Value& table);
    void insertText(const TomlPath& array, qsizetype index, const QString& table);

    QString text_;
    std::vector<TomlItem> items_;
};

} // namespace driftlab
