#include "app/analyses/spans/settings.h"

#include <fmt/format.h>

#include "analysis/core/error.h"
#include "app/analyses/spans/script_stages.h"
#include "app/analyses/time_range.h"

namespace tactus::app {
namespace {

using Kind = Setting::Kind;
using Section = Setting::Section;

constexpr std::string_view noPole = "none";

std::vector<Setting> triggerSettings() {
    const contacts::TriggerSettings defaults;
    return {
        {.name = "method",
         .kind = Kind::Choice,
         .label = tr("Method"),
         .help = tr("Adaptive reads its thresholds from the recording and uses speed, so it "
                    "sees low steps and works on a treadmill. Schmitt is the published trigger "
                    "on distance alone."),
         .initial = std::string("adaptive"),
         .choices = {{"adaptive", tr("Adaptive")}, {"schmitt", tr("Schmitt trigger")}}},
        {.name = "loop",
         .kind = Kind::Flag,
         .label = tr("The take is a loop"),
         .help = tr("A contact that is held from the end into the start becomes one span.")},
        {.name = "on",
         .label = tr("Contact starts below"),
         .help = tr("One distance for every track, in place of the method's own. A larger one "
                    "finds more contacts."),
         .unit = "m",
         .section = Section::Advanced},
        {.name = "off",
         .label = tr("Contact ends above"),
         .help = tr("One distance for every track, in place of the method's own. A larger one "
                    "joins contacts that chatter."),
         .unit = "m",
         .section = Section::Advanced},
        {.name = "band",
         .kind = Kind::Assignments,
         .label = tr("Bands"),
         .help = tr("The two distances, in metres, at which one track's contacts start and "
                    "end. Dragging the edge of a band sets them."),
         .placeholder = "TRACK=ON,OFF",
         .section = Section::Advanced},
        {.name = "drag-speed",
         .label = tr("Drag speed"),
         .help = tr("How fast a foot must slide for a drag. A higher speed leaves more plants."),
         .initial = defaults.dragSpeed,
         .unit = "m/s",
         .allowed = {0.01, 100},
         .slider = Range{0.05, 2},
         .section = Section::Advanced},
        {.name = "drag-share",
         .label = tr("Drag share"),
         .help = tr("A floor contact is a drag when more than this share of its frames is "
                    "faster than the drag speed."),
         .initial = defaults.dragShare,
         .allowed = {0, 1},
         .slider = Range{0, 1},
         .section = Section::Advanced,
         .applies = [](const Settings& now) { return now.text("method") == "schmitt"; }}};
}

std::vector<Setting> propSettings() {
    return {{.name = "pole",
             .kind = Kind::Text,
             .label = tr("Pole"),
             .help = tr("Where the pole meets the floor: the two level coordinates, in metres and "
                        "in the file's own axes, or none. By default it is found from the take."),
             .placeholder = "X,Z",
             .section = Section::Scene},
            {.name = "pole-radius",
             .label = tr("Pole radius"),
             .help = tr("Of the pole and the bar; 0.0225 m unless a script says otherwise. "
                        "Distances are to the axis, so it changes no span."),
             .unit = "m",
             .allowed = {0, 0.5},
             .section = Section::Advanced},
            {.name = "bar",
             .kind = Kind::Text,
             .label = tr("Horizontal bar"),
             .help = tr("The two ends of a bar to grip or hook, in metres and in the file's own "
                        "axes."),
             .placeholder = "X,Y,Z,X,Y,Z",
             .section = Section::Scene}};
}

std::vector<double> countedNumbers(const std::string& text, const std::string& option,
                                   std::size_t count) {
    Settings one;
    one.set(option, text);
    std::vector<double> numbers = one.numbers(option);
    if (numbers.size() != count) {
        throw UsageError(tr("--%1 takes %2 numbers with commas between them, but got “%3”.")
                             .arg(option)
                             .arg(count)
                             .arg(text));
    }
    return numbers;
}

}  // namespace

std::vector<Setting> scriptSettings() {
    std::vector<Setting> settings = triggerSettings();
    for (const auto& more : {propSettings(), timeRangeSettings()}) {
        settings.insert(settings.end(), more.begin(), more.end());
    }
    settings.push_back(
        {.name = "correct",
         .kind = Kind::List,
         .label = tr("Corrections"),
         .help =
             tr("Changes the span at a time, such as \"split leftFoot@floor at 3.2\". The verbs "
                "are add, move-start, move-end, split, merge, retype, reject and annotate."),
         .placeholder = "VERB TRACK at TIME[: VALUE]",
         .section = Section::Corrections});
    return settings;
}

contacts::ScriptSettings scriptSettingsOf(const Settings& settings,
                                          const std::optional<contacts::Script>& given) {
    contacts::ScriptSettings chosen{
        .trigger = {.method = settings.text("method") == "schmitt" ? contacts::Method::Schmitt
                                                                   : contacts::Method::Adaptive,
                    .on = settings.optionalNumber("on"),
                    .off = settings.optionalNumber("off"),
                    .dragSpeed = settings.number("drag-speed"),
                    .dragShare = settings.number("drag-share")},
        .loop = settings.flag("loop") || (given && given->loops)};
    for (const auto& [name, text] : settings.assignments("band")) {
        const auto edges = countedNumbers(text, "band", 2);
        chosen.trigger.bands[name] = {edges[0], edges[1]};
    }
    for (const std::string& entry : settings.list("correct")) {
        chosen.corrections.push_back(contacts::Correction::parsed(entry));
    }
    if (given) {
        const Range range = timeRangeOf(settings);
        chosen.givenSpans = given->spans;
        std::erase_if(*chosen.givenSpans, [&](const contacts::Span& span) {
            return !span.wraps && (span.t1 < range.from || span.t0 > range.to);
        });
    }
    return chosen;
}

contacts::Props placedProps(const Settings& settings, const contacts::Placement& placement) {
    contacts::Props props;
    if (!seeksPole(settings) && settings.text("pole") != noPole) {
        const auto place = countedNumbers(settings.text("pole"), "pole", 2);
        props.pole = {.base = placement.floorPointAt(place[0], place[1])};
    }
    if (!settings.text("bar").empty()) {
        const auto ends = countedNumbers(settings.text("bar"), "bar", 6);
        props.bar = contacts::barBetween(placement.fromOwnAxes({ends[0], ends[1], ends[2]}),
                                         placement.fromOwnAxes({ends[3], ends[4], ends[5]}));
        if (!props.bar) {
            throw UsageError(tr("The ends of the bar must be apart and about level."));
        }
    }
    return props;
}

bool seeksPole(const Settings& settings) {
    return settings.text("pole").empty();
}

void setBand(Settings& settings, const contacts::Pairing& pairing, contacts::Hysteresis band) {
    const std::string prefix = pairing.name() + '=';
    std::vector<std::string> entries = settings.list("band");
    std::erase_if(entries, [&](const std::string& entry) { return entry.starts_with(prefix); });
    entries.push_back(fmt::format("{}{:.4g},{:.4g}", prefix, band.on, band.off));
    settings.set("band", entries);
}

void setBar(Settings& settings, const contacts::Rod& bar, const contacts::Placement& placement) {
    const Vector3 from = placement.toOwnAxes(bar.base + bar.extent.from * bar.axis);
    const Vector3 to = placement.toOwnAxes(bar.base + bar.extent.to * bar.axis);
    settings.set("bar", fmt::format("{:.3f},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f}", from.x(), from.y(),
                                    from.z(), to.x(), to.y(), to.z()));
}

std::vector<Text> warningsOf(const contacts::Extraction& extraction) {
    std::vector<Text> warnings;
    warnings.reserve(extraction.unmatched.size());
    for (const contacts::Correction& correction : extraction.unmatched) {
        warnings.push_back(
            tr("The correction “%1” finds no span to change.").arg(correction.written()));
    }
    return warnings;
}

}  // namespace tactus::app
