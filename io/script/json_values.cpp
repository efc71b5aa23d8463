#include "io/script/json_values.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"

namespace tactus::io {

double roundedTo(double value, double ticks) {
    return std::round(value * ticks) / ticks + 0.0;  // the sum turns -0 into 0
}

ScriptJson vectorJson(const Vector3& vector, double ticks) {
    return {roundedTo(vector.x(), ticks), roundedTo(vector.y(), ticks),
            roundedTo(vector.z(), ticks)};
}

ScriptJson axesJson(const contacts::Placement& placement) {
    return {{"up", contacts::upAxisNames.at(static_cast<std::size_t>(placement.up))},
            {"floorM", roundedTo(placement.floorM, fineTicks)}};
}

const ScriptJson& memberOf(const ScriptJson& object, const char* key) {
    static const ScriptJson null;
    return object.contains(key) ? object[key] : null;
}

double numberIn(const ScriptJson& object, const char* key) {
    const ScriptJson& value = memberOf(object, key);
    if (!value.is_number()) {
        throw InputError(tr("\"%1\" must be a number.").arg(key));
    }
    return value.get<double>();
}

std::string textIn(const ScriptJson& object, const char* key) {
    const ScriptJson& value = memberOf(object, key);
    if (!value.is_string()) {
        throw InputError(tr("\"%1\" must be a text.").arg(key));
    }
    return value.get<std::string>();
}

Vector3 vectorFrom(const ScriptJson& value, const std::string& name) {
    if (!value.is_array() || value.size() != 3 ||
        !std::ranges::all_of(value, &ScriptJson::is_number)) {
        throw InputError(tr("\"%1\" must be three numbers.").arg(name));
    }
    return {value[0].get<double>(), value[1].get<double>(), value[2].get<double>()};
}

contacts::Placement placementFrom(const ScriptJson& axes) {
    const std::string name = textIn(axes, "up");
    const auto* up = std::ranges::find(contacts::upAxisNames, name);
    if (up == contacts::upAxisNames.end()) {
        throw InputError(tr("\"%1\" is not an axis.").arg(name));
    }
    return {.up = static_cast<contacts::UpAxis>(up - contacts::upAxisNames.begin()),
            .floorM = numberIn(axes, "floorM")};
}

}  // namespace tactus::io
