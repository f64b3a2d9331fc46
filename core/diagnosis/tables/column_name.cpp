#include "core/diagnosis/tables/column_name.h"

#include <QRegularExpression>

#include <map>

namespace driftlab {
namespace {

using Meanings = std::map<QString, std::pair<ColumnName::Kind, int>>;

const Meanings& meanings() {
    static const Meanings all = [] {
        using Kind = ColumnName::Kind;
        Meanings words;
        const auto add = [&](Kind kind, int doubt, const QString& list) {
            for (const QString& word : list.split(u' ')) {
                words[word] = {kind, doubt};
            }
        };
        add(Kind::Time, 0, "t time");
        add(Kind::Time, 2, "times elapsed timestamp tiempo zeit temps tempo 時間 時刻");
        add(Kind::Frame, 0, "frame");
        add(Kind::Frame, 1, "step");
        add(Kind::Frame, 3, "n i iter iteration index idx tick steps paso");
        add(Kind::Interval, 2, "dt delta deltatime deltat timestep");
        add(Kind::Position, 0, "pos position");
        add(Kind::Position, 2, "positions location loc displacement disp posición posicion ort 位置");
        add(Kind::Position, 3, "q r theta θ phi φ angle ángulo angulo winkel height altitude 角度");
        add(Kind::Velocity, 0, "v vel velocity dot");
        add(Kind::Velocity, 2, "velocities velocidad geschwindigkeit vitesse 速度");
        add(Kind::Velocity, 3, "omega ω thetadot dtheta angularvelocity angvel");
        add(Kind::Label, 0, "pane");
        add(Kind::Label, 2, "method integrator scheme solver run método metodo");
        return words;
    }();
    return all;
}

std::optional<int> axisNamed(QStringView letter) {
    const qsizetype axis = letter.size() == 1 ? QStringView(u"xyz").indexOf(letter.front()) : -1;
    return axis < 0 ? std::nullopt : std::optional(static_cast<int>(axis));
}

/// Takes in a word such as `x`, `vel` or `velx`, or returns false if it is none.
bool takeWord(const QString& word, ColumnName& name) {
    using Kind = ColumnName::Kind;
    if (const std::optional<int> axis = axisNamed(word); axis && !name.axis) {
        name.axis = axis;
        return true;
    }
    const std::array<std::pair<QString, std::optional<int>>, 3> readings{
        {{word, std::nullopt},
         {word.chopped(1), axisNamed(word.right(1))},
         {word.mid(1), axisNamed(word.left(1))}}};
    for (const auto& [stem, axis] : readings) {
        // In games `px` is a position, and in physics a momentum.
        const auto found = meanings().find(axis && stem == u'p' ? "q" : stem);
        if (found == meanings().end() || name.kind != Kind::Unknown) {
            continue;
        }
        const Kind kind = found->second.first;
        if (stem == word || (axis && (kind == Kind::Position || kind == Kind::Velocity))) {
            std::tie(name.kind, name.doubt) = found->second;
            if (axis) {
                name.axis = axis;
            }
            return true;
        }
    }
    return false;
}

} // namespace

bool ColumnName::isOfReference() const {
    static const QRegularExpression words("exact|analy|true|theor|ref|err|diff|expect");
    return suffix.contains(words);
}

ColumnName readColumnName(const QString& name) {
    static const QRegularExpression milliseconds(R"((\b|_)(ms|millis\w*)$)");
    static const QRegularExpression rate(R"(^d([xyz])/?dt$|^([xyz])'$)");
    static const QRegularExpression unit(R"(\s*/.*$|\s+in\s.*$|[_ ](s|sec|seconds|m|ms|mps|rad|deg)$)");
    static const QRegularExpression gap(R"([\s_.-]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d))");
    if (name.size() > 40) {
        return {};
    }
    const QStringList words =
        QString(name).replace(rate, R"(v\1\2)").remove(unit).split(gap, Qt::SkipEmptyParts);
    ColumnName read{.isInMilliseconds = name.toLower().contains(milliseconds)};
    QStringList others;
    if (words.isEmpty() || !takeWord(words.join(QString()).toLower(), read)) {
        for (const QString& word : words) {
            if (!takeWord(word.toLower(), read)) {
                others << word.toLower();
            }
        }
    }
    read.suffix = others.join(u' ');
    if (read.axis && read.kind == ColumnName::Kind::Unknown) {
        read.kind = ColumnName::Kind::Position;
    }
    // `v` beside `vx` is the speed.
    const bool isOfState = read.kind == ColumnName::Kind::Position || read.kind == ColumnName::Kind::Velocity;
    if (isOfState && read.doubt == 0 && !read.axis) {
        read.doubt = 1;
    }
    return read;
}

} // namespace driftlab
