#pragma once

#include <QtGlobal>
#include <any>

namespace driftlab {

/// The part of a system's setup that only its model knows, as a plain value.
class ModelSetup {
public:
    ModelSetup() = default;
    /// `Setup` has `==`, and `setDimension`, which drops the components beyond a dimension.
    template <typename Setup>
    static ModelSetup of(Setup setup) {
        ModelSetup made;
        made.value_ = std::move(setup);
        made.equals_ = [](const ModelSetup& a, const ModelSetup& b) {
            return a.as<Setup>() == b.as<Setup>();
        };
        made.setDimension_ = [](ModelSetup& own, int dimension) { own.as<Setup>().setDimension(dimension); };
        return made;
    }

    template <typename Setup>
    [[nodiscard]] bool holds() const {
        return value_.type() == typeid(Setup);
    }
    template <typename Setup>
    Setup& as() {
        return std::any_cast<Setup&>(value_);
    }
    template <typename Setup>
    [[nodiscard]] const Setup& as() const {
        return std::any_cast<const Setup&>(value_);
    }

    bool operator==(const ModelSetup& other) const {
        return value_.type() == other.value_.type() && (!value_.has_value() || equals_(*this, other));
    }
    void setDimension(int dimension) {
        if (value_.has_value()) {
            setDimension_(*this, dimension);
        }
    }

private:
    std::any value_;
    bool (*equals_)(const ModelSetup&, const ModelSetup&) = nullptr;
    void (*setDimension_)(ModelSetup&, int) = nullptr;
};

} // namespace driftlab
