#include "app/analyses/vector_setting.h"

#include "analysis/core/error.h"

namespace tactus::app {

std::optional<Vector3> vectorOf(const Settings& settings, const std::string& name,
                                std::size_t dimensions) {
    const std::vector<double> parts = settings.numbers(name);
    if (parts.empty()) {
        return std::nullopt;
    }
    const bool liesInThePlane = parts.size() == 3 && parts[2] == 0;
    if (parts.size() != dimensions && !liesInThePlane) {
        throw UsageError(tr("--%1 needs %2 numbers, one for each axis of the tracks.")
                             .arg(name)
                             .arg(dimensions));
    }
    return Vector3(parts[0], parts[1], dimensions > 2 ? parts[2] : 0);
}

std::optional<Vector3> normalOf(const Settings& settings, std::size_t dimensions) {
    auto normal = vectorOf(settings, "normal", dimensions);
    if (normal && !(normal->norm() > 0)) {
        throw UsageError(tr("--normal must have a direction, but all its numbers are zero."));
    }
    return normal;
}

}  // namespace tactus::app
