#include "core/diagnosis/homework/mistake.h"

#include "core/base/catalogue.h"
#include "core/compiler/compiler.h"
#include "core/language/parser.h"
#include "core/language/printer.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// The method's rule with the form's changes, or nothing if it lacks a line that the form replaces.
std::optional<QString> ruleWith(const TomlTable& form, const Method& method) {
    const QStringList right = form.texts("lines").value_or(QStringList());
    const QStringList wrong = form.texts("become").value_or(QStringList());
    if (right.size() != wrong.size()) {
        form.fail("become", "each of `lines` needs one here");
    }
    QStringList lines = form.text("rule").value_or(method.rule).trimmed().split(u'\n');
    for (qsizetype i = 0; i < right.size(); ++i) {
        const auto line =
            std::ranges::find(lines, right[i], [](const QString& text) { return text.simplified(); });
        if (line == lines.end()) {
            return std::nullopt;
        }
        *line = wrong[i];
    }
    return (form.text("before").value_or(QString()) + u'\n' + lines.join(u'\n') + u'\n' +
            form.text("after").value_or(QString()))
        .trimmed();
}

void addForms(Mistake& mistake, const TomlTable& file, const TomlTable& form) {
    form.allowOnly(
        {"methods", "lines", "become", "before", "after", "rule", "start", "acceleration", "says", "fix"});
    const auto shared = [&](const QString& key) { return form.has(key) ? form.text(key) : file.text(key); };
    const auto joined = [&](const QString& key) {
        return form.texts(key).value_or(QStringList()).join(u'\n');
    };
    const std::size_t before = mistake.forms.size();
    for (const QString& id : form.texts("methods").value_or(methodIds())) {
        if (const std::optional<QString> rule = ruleWith(form, methodById(id))) {
            mistake.forms.push_back({id, *rule, joined("start"), joined("acceleration"),
                                     (form.has("says") ? form : file).requiredText("says"),
                                     joined("before") + joined("become") + joined("after"),
                                     shared("fix").value_or(joined("lines"))});
        }
    }
    if (mistake.forms.size() == before) {
        form.fail("lines", "no method has these lines");
    }
}

Mistake readMistake(const TomlTable& file) {
    file.allowOnly({"rank", "constants", "says", "fix", "form"});
    Mistake mistake;
    if (const std::optional<TomlTable> constants = file.table("constants")) {
        for (const QString& name : constants->keys()) {
            const std::vector<double> range = constants->numbers(name).value_or(std::vector<double>());
            mistake.constants.push_back({name, range.at(0), range.at(1)});
        }
    }
    for (const TomlTable& form : file.tables("form")) {
        addForms(mistake, file, form);
    }
    return mistake;
}

} // namespace

const std::vector<Mistake>& mistakes() {
    static const std::vector<Mistake> all = catalogue::load(":/resources/mistakes", readMistake);
    return all;
}

Dynamics mistaken(Dynamics dynamics, const Mistake& mistake, const Mistake::Form& form) {
    for (const Mistake::Constant& constant : mistake.constants) {
        dynamics.parameters << constant.name;
    }
    if (!form.acceleration.isEmpty()) {
        const QString own = u'(' + print(dynamics.acceleration()) + u')';
        dynamics.rates =
            ratesOf(parseFormula(print(parseFormula(form.acceleration), [&](const Expression& part) {
                return part.text == u'a' ? std::optional(own) : std::nullopt;
            })));
    }
    return dynamics;
}

QString fillIn(const QString& text, const std::map<QString, double>& values, const Dynamics& dynamics) {
    static const QRegularExpression blank(R"(\{([^{}]+)\})");
    QString filled = text;
    for (const QRegularExpressionMatch& match : blank.globalMatch(text)) {
        filled.replace(
            match.captured(),
            match.captured(1) == u"acceleration"
                ? print(dynamics.rates.back().values.front())
                : QString::number(evaluateConstant(parseFormula(match.captured(1)), values), 'g', 6));
    }
    return filled;
}

} // namespace driftlab
