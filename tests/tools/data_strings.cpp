// Prints the texts of the stock methods, systems, mistakes, motions, examples and lessons as C++, which
// lupdate can read.

#include "core/base/words.h"
#include "core/diagnosis/homework/mistake.h"
#include "core/diagnosis/homework/motion.h"
#include "core/io/examples.h"
#include "core/io/scene_reader.h"
#include "core/lesson/lesson.h"
#include "core/numerics/method.h"

#include "core/models/bodies/bodies_setup.h"
#include <cstdio>

using namespace driftlab;

namespace {

void addLabels(QStringList& texts, const Scene& scene) {
    texts << scene.timeUnit.name;
    const BodiesSetup setup = scene.system.own.holds<BodiesSetup>() ? bodiesIn(scene.system) : BodiesSetup();
    for (const BodySetup& body : setup.bodies) {
        texts << body.name;
    }
    for (const PaneSetup& pane : scene.panes) {
        texts << pane.label;
    }
}

QStringList allTexts() {
    QStringList texts;
    for (const Method& method : methods()) {
        texts << method.name << method.about;
    }
    for (const System& system : systems()) {
        texts << system.name << system.amplitudeLabel;
        for (const Parameter& parameter : system.parameters) {
            texts << (system.isTyped ? QString() : parameter.label);
        }
    }
    for (const Mistake& mistake : mistakes()) {
        std::ranges::transform(mistake.forms, std::back_inserter(texts), &Mistake::Form::says);
    }
    for (const Motion& motion : motions()) {
        for (const Motion::Form& form : motion.forms) {
            texts << form.name << form.assumes;
        }
        std::ranges::transform(motion.bounces, std::back_inserter(texts), &Motion::Bounce::says);
    }
    for (const Example& example : examples()) {
        texts << example.title << example.about;
        addLabels(texts, loadScene(example.path)->scene());
    }
    for (const Example& stock : stockLessons()) {
        texts << stock.title << stock.about;
        for (const Beat& beat : loadLesson(stock.path).beats) {
            texts << beat.texts();
            for (const Mark& mark : beat.bookmark.views.marks) {
                texts << mark.labels;
            }
            addLabels(texts, beat.bookmark.experiment->scene());
        }
    }
    texts.removeAll(QString());
    return texts;
}

} // namespace

int main() {
    try {
        for (QString text : allTexts()) {
            text.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n");
            std::printf("QT_TRANSLATE_NOOP(\"Data\", \"%s\");\n", text.toUtf8().constData());
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
    return 0;
}
