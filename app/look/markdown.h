#pragma once

#include "app/look/math_box.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

namespace driftlab {

/// Markdown that can fetch nothing: HTML stays text, pictures are not loaded, and links are not followed.
/// It sets the formulas between dollar signs.
class Markdown : public QTextDocument, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit Markdown(QObject* parent = nullptr);

    /// Returns the height that it then has.
    double layOut(const QString& markdown, const QFont& font, double width);
    /// The same in the largest type, down to `smallest` of the font's size, in which it fits.
    void fit(const QString& markdown, const QFont& font, QSizeF room, double smallest);

    void paint(QPainter& painter, QPointF corner, const QColor& colour) const;

    /// For a screen reader, with each formula as it was typed.
    [[nodiscard]] QString spoken() const;

    QSizeF intrinsicSize(QTextDocument* document, int place, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int place,
                    const QTextFormat& format) override;

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    /// A formula, or a part of a long one.
    struct Formula {
        QString source;
        Math math;
        MathBox box;
    };

    /// Leaves a character in the place of each.
    QString takeFormulas(QString markdown, const QFont& font, double width);
    void placeFormulas();

    std::vector<Formula> formulas_;
};

} // namespace driftlab
