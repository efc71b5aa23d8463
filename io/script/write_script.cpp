#include <nlohmann/json.hpp>

#include "io/script/json_values.h"
#include "io/script/script_file.h"

namespace tactus::io {
namespace {

using contacts::Placement;
using contacts::Script;
using contacts::Span;

ScriptJson extentJson(const contacts::Extent& extent, double ticks) {
    if (std::isnan(extent.mean)) {
        return nullptr;
    }
    return {{"min", roundedTo(extent.min, ticks)},
            {"max", roundedTo(extent.max, ticks)},
            {"mean", roundedTo(extent.mean, ticks)}};
}

ScriptJson rangeJson(Range time) {
    return {{"t0", roundedTo(time.from, timeTicks)}, {"t1", roundedTo(time.to, timeTicks)}};
}

ScriptJson rodPointJson(const contacts::TimedRodPoint& point, const char* alongKey) {
    return {{"t", roundedTo(point.t, timeTicks)},
            {alongKey, roundedTo(point.place.along, lengthTicks)},
            {"azimuthDeg", roundedTo(point.place.azimuthDeg, angleTicks)},
            {"radiusM", roundedTo(point.place.radius, lengthTicks)}};
}

template <class Item, class ToJson>
ScriptJson listJson(const std::vector<Item>& items, const ToJson& toJson) {
    ScriptJson list = ScriptJson::array();
    for (const Item& item : items) {
        list.push_back(toJson(item));
    }
    return list;
}

ScriptJson spanJson(const Span& span, const Placement& placement) {
    const contacts::Envelope& envelope = span.envelope;
    const bool onBar = span.pairing.surface == contacts::Surface::Bar;
    ScriptJson json{
        {"effector", span.pairing.effector},
        {"surface", wordFor(span.pairing.surface)},
        {"type", wordFor(span.type)},
        {"t0", roundedTo(span.t0, timeTicks)},
        {"t1", roundedTo(span.t1, timeTicks)},
        {"t0Sigma", roundedTo(span.t0Sigma, lengthTicks)},
        {"t1Sigma", roundedTo(span.t1Sigma, lengthTicks)},
        {"wraps", span.wraps},
        {"heightM", extentJson(envelope.height, lengthTicks)},
        {"heightRel", envelope.heightRel ? ScriptJson(wordFor(*envelope.heightRel)) : nullptr},
        {"azimuthDeg", extentJson(envelope.azimuthDeg, angleTicks)},
        {"meanDistM", roundedTo(span.meanDistance, lengthTicks)},
        {"travelM", roundedTo(envelope.travel, lengthTicks)}};
    if (envelope.centre.allFinite()) {
        json["centreM"] = vectorJson(placement.toOwnAxes(envelope.centre), lengthTicks);
    }
    if (onBar) {
        json["alongM"] = extentJson(envelope.along, lengthTicks);
    }
    if (!envelope.path.empty()) {
        json["unreachedM"] = roundedTo(envelope.unreached, lengthTicks);
        json["path"] = listJson(envelope.path, [&](const contacts::TimedRodPoint& point) {
            return rodPointJson(point, onBar ? "alongM" : "heightM");
        });
    }
    if (span.manual) {
        json["manual"] = true;
    }
    if (!span.note.empty()) {
        json["note"] = span.note;
    }
    return json;
}

ScriptJson poleJson(const contacts::Rod& pole, const Placement& placement) {
    return {{"baseM", vectorJson(placement.toOwnAxes(pole.base), fineTicks)},
            {"baseSigmaM", roundedTo(pole.baseSigma, fineTicks)},
            {"axis", vectorJson(placement.turnedToOwn(pole.axis), fineTicks)},
            {"radiusM", pole.radius}};
}

ScriptJson barJson(const contacts::Rod& bar, const Placement& placement) {
    const auto endAt = [&](double along) {
        return vectorJson(placement.toOwnAxes(bar.base + along * bar.axis), fineTicks);
    };
    return {
        {"fromM", endAt(bar.extent.from)}, {"toM", endAt(bar.extent.to)}, {"radiusM", bar.radius}};
}

ScriptJson thresholdsJson(const Script& script) {
    ScriptJson thresholds = ScriptJson::object();
    for (const contacts::Trigger& trigger : script.triggers) {
        thresholds[trigger.pairing.name()] = {
            {"onM", roundedTo(trigger.distance.on, fineTicks)},
            {"offM", roundedTo(trigger.distance.off, fineTicks)},
            {"from", wordFor(trigger.source)},
            {"onSpeedMps", roundedTo(trigger.speed.on, lengthTicks)},
            {"offSpeedMps", roundedTo(trigger.speed.off, lengthTicks)}};
    }
    return thresholds;
}

ScriptJson weightJson(const contacts::WeightInterval& interval) {
    ScriptJson json = rangeJson(interval.time);
    json["bearers"] =
        listJson(interval.bearers, [](const contacts::Pairing& bearer) { return bearer.name(); });
    return json;
}

ScriptJson findingJson(const contacts::Finding& finding) {
    return {{"span", finding.span ? ScriptJson(*finding.span) : nullptr},
            {"finding", wordFor(finding.kind)},
            {"t0", roundedTo(finding.time.from, timeTicks)},
            {"t1", roundedTo(finding.time.to, timeTicks)},
            {"measured", roundedTo(finding.measured, lengthTicks)},
            {"limit", roundedTo(finding.limit, lengthTicks)},
            {"unit", finding.unit.empty() ? nullptr : ScriptJson(finding.unit)},
            {"evidence", finding.evidence.str()}};
}

}  // namespace

ScriptJson scriptDocument(const Script& script, const Placement& placement) {
    ScriptJson json = rangeJson(script.time);
    json["loops"] = script.loops;
    json["statureM"] = roundedTo(script.stature, lengthTicks);
    json["axes"] = axesJson(placement);
    json["pole"] = script.props.pole ? poleJson(*script.props.pole, placement) : nullptr;
    json["bar"] = script.props.bar ? barJson(*script.props.bar, placement) : nullptr;
    json["beltMps"] = script.beltVelocity.isZero()
                          ? nullptr
                          : vectorJson(placement.turnedToOwn(script.beltVelocity), lengthTicks);
    json["thresholds"] = thresholdsJson(script);
    // An ordered object copies its members as it grows, so the long lists find their places ready.
    for (const char* key : {"spans", "grounded", "inverted", "hips", "weight", "audit"}) {
        json[key] = nullptr;
    }
    json["spans"] =
        listJson(script.spans, [&](const Span& span) { return spanJson(span, placement); });
    json["grounded"] = listJson(script.grounded, rangeJson);
    json["inverted"] = listJson(script.inverted, rangeJson);
    json["hips"] = listJson(script.hips, [](const contacts::TimedRodPoint& point) {
        return rodPointJson(point, "heightM");
    });
    json["weight"] = listJson(script.weight, weightJson);
    json["audit"] = listJson(script.audit, findingJson);
    return json;
}

}  // namespace tactus::io
