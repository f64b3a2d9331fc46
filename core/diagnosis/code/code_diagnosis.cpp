#include "core/diagnosis/code/code_diagnosis.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/diagnosis/code/timing.h"
#include "core/diagnosis/code/verdict.h"

namespace driftlab {
namespace {

/// Later ones mostly follow from the first.
constexpr std::size_t mostProblems = 5;

CodeDiagnosis diagnosisOf(const code::Reader& reader, const code::Reading& written, const Scene& scene,
                          std::size_t pane) {
    CodeDiagnosis result{&reader.language(), written.motion.problems};
    try {
        if (result.hasVerdict()) {
            code::Verdict(reader, written, result).give(scene, pane);
            return result;
        }
    } catch (const code::Problem& problem) {
        result = {result.language, {problem}};
    } catch (const InputError& error) {
        result = {result.language, {{{}, error.message()}}};
    }
    result.translation.names = code::namesOf(written.motion);
    if (result.problems.size() > mostProblems) {
        result.problems.erase(result.problems.begin() + mostProblems, result.problems.end());
    }
    for (const code::Problem& problem : result.problems) {
        result.faults.push_back({problem.place.line, problem.message()});
    }
    return result;
}

/// What can be said of a step that was not understood, from single lines.
CodeDiagnosis withFrameMoves(CodeDiagnosis result, const code::Reading& written) {
    if (result.hasVerdict()) {
        return result;
    }
    const std::vector<int>& stepless = written.frameMoves.stepless;
    const std::vector<int>& stepped = written.frameMoves.stepped;
    const code::Problem problem = result.problems[0];
    // A right move says little beside something that is unknown, or that is wrong and was not found.
    const bool isAllKnown =
        problem.place.line == 0 ||
        (written.isUnderstood() && written.motion.excess == 0 && written.motion.wrongRate == nullptr);
    if (stepless.empty() && (stepped.empty() || !isAllKnown)) {
        return result;
    }
    const QString rest =
        problem.place.line == 0 || stepless.empty() || std::ranges::count(stepless, problem.place.line) > 0
            ? Tr::tr("There is no verdict on its other lines.")
            : Tr::tr("There is no verdict on its other lines, as line %1 could not be followed.")
                  .arg(problem.place.line);
    result.problems.clear();
    result.faults.clear();
    result.dependsOnFrameRate = !stepless.empty();
    result.hasUncheckedMoves = true;
    if (result.dependsOnFrameRate) {
        result.sentences << (written.hasFixedRate
                                 ? Tr::tr("Its motion would change with the length of its step.")
                                 : Tr::tr("It depends on the frame rate."));
        result.advice = {
            {code::fixedRateAdvice(stepless, written.hasFixedRate, code::askedFrameRateOf(written))}};
        for (const int line : stepless) {
            result.faults.push_back({line, result.advice[0].sentence});
        }
    } else {
        result.sentences << Tr::tr("The move in %1 is in proportion to the step, as it should be.")
                                .arg(code::linesText(stepped));
        result.faults.push_back({0, rest, true});
    }
    result.sentences << Tr::tr("Its method could not be told.");
    result.notes << Tr::tr("It was read as %1.").arg(result.language->name) << rest;
    if (!written.frameMoves.unclear.empty()) {
        result.notes
            << Tr::tr("What is done in %1 was not checked.").arg(code::linesText(written.frameMoves.unclear));
    }
    if (result.dependsOnFrameRate && written.hasFixedRate) {
        result.notes << Tr::tr("It is called at a fixed rate, so the motion changes only if that rate does.");
    }
    return result;
}

const code::Language& languageOf(const UserCode& code) {
    if (code.text.size() > longestCode) {
        throw InputError(
            Tr::tr("the code is longer than the limit of %1 characters; give only the update function")
                .arg(countText(longestCode)));
    }
    return code.language != nullptr ? *code.language : code::languageOfText(code.text);
}

} // namespace

QString CodeDiagnosis::text() const {
    QStringList lines{sentences.join(u' ')};
    std::ranges::transform(advice, std::back_inserter(lines), &Advice::text);
    return (lines + notes).join(u'\n');
}

CodeDiagnosis diagnoseCode(const UserCode& code, const Scene& scene, std::size_t pane) {
    CodeDiagnosis result{&languageOf(code)};
    if (result.language->syntax == code::Language::Syntax::NotRead) {
        result.problems.emplace_back(
            code::Place(),
            Tr::tr("this is %1, which is not read. Have the program print a table instead, and check that. "
                   "The first line goes before the loop, and the last into it:")
                    .arg(result.language->name) +
                "\n    " + QString(result.language->printsTable).replace(u'\n', "\n    "));
        result.faults = {{0, result.problems[0].message()}};
        return result;
    }
    code::Reader reader(*result.language, code.chosen);
    const code::Reading written = reader.read(code.text);
    result = diagnosisOf(reader, written, scene, pane);
    if (result.hasVerdict() || written.isFirstChoice) {
        return withFrameMoves(result, written);
    }
    // There may still be a verdict on the other step.
    code::Reader second(*result.language, code.chosen);
    code::Reading first = second.read(code.text, false);
    const code::Problem& problem = result.problems[0];
    first.motion.faults.push_back({problem.place.line,
                                   Tr::tr("There is no verdict on another step, because of line %1: %2.")
                                       .arg(QString::number(problem.place.line), problem.message()),
                                   true});
    const CodeDiagnosis other = diagnosisOf(second, first, scene, pane);
    return other.hasVerdict() && problem.place.line > 0 ? other : result;
}

code::Motion::Rank stepIn(const QString& text) {
    const code::Language& language = languageOf({text});
    return language.syntax == code::Language::Syntax::NotRead
               ? code::Motion::Rank::Unknown
               : code::Reader(language, {}).read(text).motion.rank;
}

SourceSpan spanOf(const code::Problem& problem, const QString& text) {
    const code::Place& place = problem.place;
    const qsizetype start = place.offset == 0 ? 0 : text.lastIndexOf(u'\n', place.offset - 1) + 1;
    return {place.line, static_cast<int>(place.offset - start) + 1,
            static_cast<int>(text.mid(place.offset, place.length).section(u'\n', 0, 0).size())};
}

QString problemText(const code::Problem& problem, const QString& text) {
    return problem.place.line == 0
               ? problem.message()
               : Tr::tr("line %1, column %2: %3")
                     .arg(QString::number(problem.place.line), QString::number(spanOf(problem, text).column),
                          problem.message());
}

} // namespace driftlab
