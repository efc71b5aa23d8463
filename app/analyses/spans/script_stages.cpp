#include "app/analyses/spans/script_stages.h"

#include "analysis/contacts/pole_finder.h"
#include "app/analyses/spans/settings.h"
#include "app/analyses/time_range.h"
#include "io/script/script_file.h"

namespace tactus::app {
namespace {

/// A prop may come from the settings, from a script or from the take, so it is its own key.
void addToKey(Settings& key, const std::string& name, const std::optional<contacts::Rod>& rod) {
    if (!rod) {
        return;
    }
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        key.set(name + " base " + std::to_string(axis), rod->base[axis]);
        key.set(name + " axis " + std::to_string(axis), rod->axis[axis]);
    }
    key.set(name + " length", rod->extent.length());
    key.set(name + " radius", rod->radius);
}

}  // namespace

ScriptedTake ScriptStages::run(const contacts::Take& take, const Settings& takeKey,
                               const Settings& settings,
                               const std::optional<std::filesystem::path>& givenScript,
                               const Progress& progress) {
    const auto given =
        givenScript ? std::optional(io::readScript(*givenScript, take.placement)) : std::nullopt;
    const contacts::ScriptSettings chosen = scriptSettingsOf(settings, given);

    contacts::Props props = placedProps(settings, take.placement);
    if (given && !props.bar) {
        props.bar = given->props.bar;
    }
    if (seeksPole(settings)) {
        // The whole take shows the pole better than a part of it does.
        props.pole = given && given->props.pole
                         ? given->props.pole
                         : *pole_.get(takeKey, [&] { return findPole(take, progress); });
    }
    for (auto* rod : {&props.pole, &props.bar}) {
        if (*rod) {
            (*rod)->radius = settings.optionalNumber("pole-radius").value_or((*rod)->radius);
        }
    }

    Settings key = takeKey.with(settings.only({"from", "to"}));
    const auto cut = cut_.get(key, [&] { return within(take, timeRangeOf(settings)); });
    addToKey(key, "pole", props.pole);
    addToKey(key, "bar", props.bar);
    const auto probes = probes_.get(key, [&] {
        contacts::Probes measured = probesOf(*cut, props, progress.part(0.1, 0.7));
        extractor_ = contacts::Extractor(measured, cut.get());
        return measured;
    });

    contacts::Extraction extraction = extractor_->extract(chosen, progress.part(0.7, 1));
    std::vector<Text> warnings = warningsOf(extraction);
    return {cut, probes, std::move(extraction.script), std::move(warnings)};
}

}  // namespace tactus::app
