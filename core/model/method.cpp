#include "core/model/method.h"

#include "core/model/catalogue.h"

namespace driftlab {
namespace {

Method readMethod(const TomlTable& file) {
    file.allowOnly({"name", "rank", "about", "rule"});
    return {.name = file.requiredText("name"),
            .about = file.requiredText("about"),
            .rule = file.requiredText("rule")};
}

} // namespace

const std::vector<Method>& methods() {
    static const std::vector<Method> all = catalogue::load(":/resources/methods", readMethod);
    return all;
}

QStringList methodIds() {
    return catalogue::ids(methods());
}

const Method& methodById(const QString& id) {
    return catalogue::find(methods(), id);
}

} // namespace driftlab
