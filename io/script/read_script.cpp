#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/json_file.h"
#include "io/script/json_values.h"
#include "io/script/script_file.h"

namespace tactus::io {
namespace {

using contacts::ContactType;
using contacts::Surface;

/// Scripts made elsewhere leave it to the type.
Surface surfaceFrom(const ScriptJson& span, ContactType type) {
    if (!span.contains("surface")) {
        return type == ContactType::Contact         ? Surface::Other
               : isPossibleOn(Surface::Floor, type) ? Surface::Floor
                                                    : Surface::Pole;
    }
    const auto surface = contacts::surfaceNamed(textIn(span, "surface"));
    if (!surface || !isPossibleOn(*surface, type)) {
        throw InputError(tr("A span of the type %1 cannot be on \"%2\".")
                             .arg(std::string(wordFor(type)))
                             .arg(textIn(span, "surface")));
    }
    return *surface;
}

contacts::Span spanFrom(const ScriptJson& json) {
    const auto type = contacts::contactTypeNamed(textIn(json, "type"));
    if (!type) {
        throw InputError(tr("\"%1\" is not a type of contact. The types are pole-grip, pole-hook, "
                            "floor-plant, floor-drag and contact.")
                             .arg(textIn(json, "type")));
    }
    contacts::Span span{.pairing = {textIn(json, "effector"), surfaceFrom(json, *type)},
                        .type = *type,
                        .t0 = numberIn(json, "t0"),
                        .t1 = numberIn(json, "t1"),
                        .manual = memberOf(json, "manual") == true,
                        .note = memberOf(json, "note").is_null() ? "" : textIn(json, "note")};
    span.wraps = span.t0 > span.t1;
    if (span.wraps && memberOf(json, "wraps") != true) {
        throw InputError(tr("It ends before it starts, and lacks \"wraps\": true."));
    }
    return span;
}

double radiusFrom(const ScriptJson& rod) {
    const double radius =
        rod.contains("radiusM") ? numberIn(rod, "radiusM") : contacts::usualPoleRadius;
    if (radius < 0) {
        throw InputError(tr("A radius cannot be negative."));
    }
    return radius;
}

contacts::Props propsFrom(const ScriptJson& json, const contacts::Placement& placement) {
    const auto pointIn = [&](const ScriptJson& object, const char* key) {
        return placement.fromOwnAxes(vectorFrom(memberOf(object, key), key));
    };
    contacts::Props props;
    if (const ScriptJson& pole = memberOf(json, "pole"); pole.contains("baseM")) {
        props.pole = {.base = pointIn(pole, "baseM"), .radius = radiusFrom(pole)};
        props.pole->base.y() = 0;
    }
    if (const ScriptJson& bar = memberOf(json, "bar"); !bar.is_null()) {
        props.bar = contacts::barBetween(pointIn(bar, "fromM"), pointIn(bar, "toM"));
        if (!props.bar) {
            throw InputError(tr("The ends of the bar must be apart and about level."));
        }
        props.bar->radius = radiusFrom(bar);
    }
    return props;
}

contacts::Script scriptFrom(const ScriptJson& json, const contacts::Placement& placement) {
    const ScriptJson& spans = memberOf(json, "spans");
    if (!spans.is_array()) {
        throw InputError(tr("This is not a contact script: it has no list \"spans\"."));
    }
    contacts::Script script{.loops = memberOf(json, "loops") == true,
                            .props = propsFrom(json, placement)};
    for (const ScriptJson& span : spans) {
        try {
            script.spans.push_back(spanFrom(span));
        } catch (const InputError& error) {
            throw InputError(
                Text::joined({Text::verbatim("spans[" + std::to_string(script.spans.size()) + "]"),
                              error.text()},
                             ": "));
        }
    }
    return script;
}

}  // namespace

contacts::Script readScript(const std::filesystem::path& file,
                            const contacts::Placement& placement) {
    const ScriptJson json = readJson(file);
    try {
        return scriptFrom(json, placement);
    } catch (const InputError& error) {
        throw InputError(file, error.text());
    }
}

}  // namespace tactus::io
