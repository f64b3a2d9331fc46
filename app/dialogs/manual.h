#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace driftlab {

/// The pages under docs/, with their contents and a search. It opens nothing outside the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// The page is a file's name, with a heading after # if it is to open there.
    Manual(QWidget& window, const QString& page);

    [[nodiscard]] const QString& page() const { return page_; }

private:
    /// From one heading to the next.
    struct Section {
        QString page;
        QString pageTitle;
        QString heading;
        QString text;
    };

    void readSections();
    void list(const QString& search);
    void open(const QUrl& place);

    QLineEdit* search_;
    QListWidget* contents_;
    QTextBrowser* text_;
    std::vector<Section> sections_;
    QString page_;
};

} // namespace driftlab
