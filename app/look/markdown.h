#pragma once

#include <QTextDocument>

namespace driftlab {

/// Markdown that can fetch nothing: HTML stays text, pictures are not loaded, and links are not followed.
class Markdown : public QTextDocument {
public:
    explicit Markdown(QObject* parent = nullptr) : QTextDocument(parent) { setDocumentMargin(0); }

    /// Returns the height that it then has.
    double layOut(const QString& markdown, const QFont& font, double width);
    /// The same in the largest type, down to `smallest` of the font's size, in which it fits.
    void fit(const QString& markdown, const QFont& font, QSizeF room, double smallest);

    void paint(QPainter& painter, QPointF corner, const QColor& colour) const;

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace driftlab
