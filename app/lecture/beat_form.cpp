#include "app/lecture/beat_form.h"

#include "app/lecture/words_field.h"
#include "app/look/icons.h"
#include "app/look/look.h"
#include "app/look/theme.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>

namespace driftlab {
namespace {

/// The `right_if` of an answer that has been given none.
constexpr QLatin1String neverRight("0");
constexpr QLatin1String alwaysRight("1");

QLabel* captionLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString verdictHtml(const Expression& formula, const Measurements& measurements) {
    const bool holds = measurements.holds(formula);
    if (!measurements.covers(formula)) {
        return QStringLiteral("…");
    }
    return QStringLiteral("<b style='color: %1'>%2</b>")
        .arg((holds ? colours::right : colours::wrong).name(),
             holds ? "✓&nbsp;" + Tr::tr("true") : "✗&nbsp;" + Tr::tr("false"));
}

QString valuesHtml(const Expression& formula, const Measurements& measurements) {
    QStringList values;
    for (const QString& name : formula.names()) {
        if (measurements.all().contains(name)) {
            values << name + "&nbsp;=&nbsp;" + readableText(measurements.all().at(name), 4);
        }
    }
    return QStringLiteral("<span style='color: %1'>%2</span>").arg(colours::muted.name(), values.join(", "));
}

} // namespace

BeatForm::BeatForm()
    : addAnswer_(new QPushButton(Tr::tr("Add an answer"))),
      removeQuestion_(new QPushButton(Tr::tr("Remove the question"))), verdicts_(new QLabel) {
    setDocumentMode(true);
    addPage(
        Tr::tr("Words"),
        {captionLabel(Tr::tr("Shown from the start")),
         addField("text", Tr::tr("Words"),
                  Tr::tr("Plain text, **bold**, a formula such as $x_{n+1}$, or a number such as {energy1}"),
                  3),
         captionLabel(Tr::tr("Shown after the run")), addField("result", Tr::tr("Result"), {}, 2),
         captionLabel(Tr::tr("Speaker's notes")), addField("notes", Tr::tr("Speaker's notes"), {}, 2)});

    QList<QWidget*> question{
        addField("question", Tr::tr("Question"), Tr::tr("What should the class predict?"), 2)};
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        question << makeAnswer(index);
    }
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);

    row->setContentsMargins(0, 4, 0, 0);
    row->addWidget(addAnswer_);
    row->addWidget(removeQuestion_);
    addPage(Tr::tr("Question"), question << buttons);
    connect(removeQuestion_, &QPushButton::clicked, this, [this] {
        Q_EMIT entered({});
        fields_.at("question")->showWords({});
        showAnswers({});
        Q_EMIT typed();
    });
    connect(addAnswer_, &QPushButton::clicked, this, [this] {
        std::vector<BeatWords::Answer> more = answers();
        more.emplace_back();
        showAnswers(more);
        answers_.at(answerCount_ - 1).text->setFocus();
        Q_EMIT typed();
    });

    verdicts_->setObjectName("Verdicts");
    verdicts_->setTextFormat(Qt::RichText);
    verdicts_->setWordWrap(true);
    addPage(Tr::tr("Checks"), {captionLabel(Tr::tr("Claims that the run has to bear out, one on each line")),
                               addField("check", Tr::tr("Checks"), "energy_error1 > 0.1", 3), verdicts_});
    last_ = fields_.at("text");
    connect(this, &QTabWidget::currentChanged, this,
            [this] { last_ = currentWidget()->findChild<WordsField*>(); });
    // Whoever clicks a tab goes on to type on its page.
    connect(this, &QTabWidget::tabBarClicked, this, [this] { last_->setFocus(); }, Qt::QueuedConnection);
}

WordsField* BeatForm::addField(const QString& key, const QString& name, const QString& hint, int lines,
                               std::optional<std::size_t> answer) {
    auto* field = fields_[answer ? key + QString::number(*answer + 1) : key] =
        new WordsField(name, hint, lines);
    connect(field, &WordsField::typed, this, &BeatForm::typed);
    connect(field, &WordsField::blankRequested, this, &BeatForm::blankRequested);
    connect(field, &WordsField::entered, this, [this, field, answer] {
        last_ = field;
        Q_EMIT entered(answer);
    });
    return field;
}

void BeatForm::addPage(const QString& title, const QList<QWidget*>& parts) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 4, 2, 0);
    column->setSpacing(2);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(page);
    for (WordsField* field : page->findChildren<WordsField*>()) {
        connect(field, &WordsField::entered, scroller,
                [scroller, field] { scroller->ensureWidgetVisible(field); });
    }
    addTab(scroller, title);
}

QWidget* BeatForm::makeAnswer(std::size_t index) {
    const QString name = Tr::tr("Answer %1").arg(index + 1);
    auto* remove = new QToolButton;
    AnswerFields& fields =
        answers_.at(index) = {new QWidget,
                              addField("text", name, name, 1, index),
                              addField("feedback", Tr::tr("Feedback %1").arg(index + 1),
                                       Tr::tr("Feedback, for those who choose it"), 1, index),
                              addField("right_if", Tr::tr("Right if %1").arg(index + 1),
                                       Tr::tr("Tick it, or say when: energy_error1 > 0.1"), 1, index),
                              new QLabel,
                              remove,
                              new QCheckBox};
    fields.tick->setObjectName(Tr::tr("Answer %1 is right").arg(index + 1));
    fields.tick->setAccessibleName(fields.tick->objectName());
    fields.tick->setToolTip(fields.tick->objectName());
    connect(fields.tick, &QCheckBox::clicked, this, [this, index] { tickAnswer(index); });
    fields.verdict->setTextFormat(Qt::RichText);
    // Tab goes from one text to the next, where a typed space presses nothing. The keyboard ticks an answer
    // with a 1.
    fields.tick->setFocusPolicy(Qt::ClickFocus);
    remove->setIcon(icon(Glyph::Close));
    remove->setText(Tr::tr("Remove answer %1").arg(index + 1));
    remove->setToolTip(remove->text());
    remove->setAutoRaise(true);
    connect(remove, &QToolButton::clicked, this, [this, index] { removeAnswer(index); });

    auto* grid = new QGridLayout(fields.box);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(new QLabel("<b>" + QString::number(index + 1) + "</b>"), 0, 0);
    grid->addWidget(fields.text, 0, 1);
    grid->addWidget(fields.tick, 2, 0);
    grid->addWidget(fields.feedback, 1, 1);
    grid->addWidget(fields.rightIf, 2, 1);
    grid->addWidget(remove, 0, 2, Qt::AlignLeft);
    grid->addWidget(fields.verdict, 2, 2);
    return fields.box;
}

std::vector<BeatWords::Answer> BeatForm::answers() const {
    std::vector<BeatWords::Answer> all;
    for (const AnswerFields& fields : std::span(answers_).first(answerCount_)) {
        all.push_back({fields.text->words(), fields.feedback->words(),
                       fields.rightIf->words().isEmpty() ? neverRight : fields.rightIf->words()});
    }
    return all;
}

void BeatForm::showAnswers(const std::vector<BeatWords::Answer>& answers) {
    answerCount_ = std::max<std::size_t>(answers.size(), 2);
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        const BeatWords::Answer answer = index < answers.size() ? answers[index] : BeatWords::Answer();
        const AnswerFields& fields = answers_.at(index);
        fields.text->showWords(answer.text);
        fields.feedback->showWords(answer.feedback);
        fields.rightIf->showWords(answer.rightIf == neverRight && fields.rightIf->words() != neverRight
                                      ? QString()
                                      : answer.rightIf.trimmed());
        fields.box->setVisible(index < answerCount_);
        fields.remove->setVisible(answerCount_ > 2);
    }
    addAnswer_->setVisible(answerCount_ < maxAnswers);
}

void BeatForm::removeAnswer(std::size_t index) {
    std::vector<BeatWords::Answer> rest = answers();
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
    Q_EMIT entered({});
    showAnswers(rest);
    Q_EMIT typed();
}

BeatWords BeatForm::words() const {
    BeatWords words{fields_.at("text")->words(), fields_.at("question")->words(), answers(),
                    fields_.at("result")->words(), fields_.at("notes")->words()};
    const auto isBlank = [](const BeatWords::Answer& answer) {
        return answer == BeatWords::Answer{{}, {}, neverRight};
    };
    words.answers.resize(
        words.question.isEmpty() && std::ranges::all_of(words.answers, isBlank) ? 0 : answerCount_);
    for (const QString& line : fields_.at("check")->words().split(u'\n')) {
        words.checks << (line.trimmed().isEmpty() ? QStringList() : QStringList(line.trimmed()));
    }
    return words;
}

void BeatForm::showBeat(const Beat& beat, bool isAnother) {
    if (isAnother || beat.words != words()) {
        for (const auto& [key, text] : {std::pair("text", beat.words.text),
                                        {"question", beat.words.question},
                                        {"result", beat.words.result},
                                        {"notes", beat.words.notes},
                                        {"check", beat.words.checks.join(u'\n')}}) {
            fields_.at(key)->showWords(text);
        }
        showAnswers(beat.words.answers);
    }
    for (const auto& [key, field] : fields_) {
        field->setMistaken(std::ranges::count(beat.mistakes, key, &WordMistake::key) > 0);
    }
    for (const AnswerFields& fields : answers_) {
        fields.box->setEnabled(!beat.answers.empty());
    }
    addAnswer_->setEnabled(!beat.answers.empty());
    removeQuestion_->setEnabled(!beat.answers.empty());
}

void BeatForm::showVerdicts(const Beat& beat, const Measurements& measurements) {
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        const bool isMistaken =
            std::ranges::count(beat.mistakes, "right_if" + QString::number(index + 1), &WordMistake::key) > 0;
        answers_.at(index).verdict->setText(index < beat.answers.size() && !isMistaken
                                                ? verdictHtml(beat.answers[index].rightIf, measurements)
                                                : QString());
        answers_.at(index).tick->setChecked(index < beat.answers.size() && !isMistaken &&
                                            measurements.covers(beat.answers[index].rightIf) &&
                                            measurements.holds(beat.answers[index].rightIf));
    }
    QString rows;
    for (std::size_t index = 0; index < beat.checks.size(); ++index) {
        const Expression& check = beat.checks[index];
        rows += "<tr><td>" + verdictHtml(check, measurements) + "</td><td>" +
                beat.words.checks[static_cast<qsizetype>(index)].toHtmlEscaped() + "<br>" +
                valuesHtml(check, measurements) + "</td></tr>";
    }
    verdicts_->setText("<table cellspacing='4'>" + rows + "</table>");
    const auto failed = std::ranges::count_if(beat.checks, [&](const Expression& check) {
        return measurements.covers(check) && !measurements.holds(check);
    });
    setTabText(2, Tr::tr("Checks") + (failed > 0 ? " ✗" : ""));
}

void BeatForm::insert(const QString& name, const QString& style) {
    const bool isFormula =
        last_ == fields_.at("check") || std::ranges::count(answers_, last_, &AnswerFields::rightIf) > 0;
    const QString before = last_->toPlainText().left(last_->textCursor().selectionStart());
    const bool isInBlank = before.lastIndexOf(u'{') > before.lastIndexOf(u'}');
    last_->setFocus();
    last_->insertPlainText(isFormula || isInBlank ? name : u'{' + name + style + u'}');
}

bool BeatForm::focusNextPrevChild(bool isNext) {
    if (isNext && tabBar()->hasFocus()) {
        currentWidget()->findChild<WordsField*>()->setFocus(Qt::TabFocusReason);
        return true;
    }
    return QTabWidget::focusNextPrevChild(isNext);
}

void BeatForm::tickAnswer(std::size_t index) {
    std::vector<BeatWords::Answer> all = answers();
    for (std::size_t other = 0; other < all.size(); ++other) {
        all[other].rightIf = other == index ? alwaysRight : neverRight;
    }
    Q_EMIT entered(index);
    showAnswers(all);
    Q_EMIT typed();
}

void BeatForm::focusWords() {
    setCurrentIndex(0);
    fields_.at("text")->setFocus();
}

} // namespace driftlab
