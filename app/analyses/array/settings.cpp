#include "app/analyses/array/settings.h"

#include <algorithm>

#include "app/analyses/array/corrections.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/time_range.h"

namespace tactus::app::array {
namespace {

using Kind = Setting::Kind;
using Section = Setting::Section;

constexpr Range positive{1e-15, 1e15};

bool usesCells(const Settings& settings) {
    return settings.text("method") == "tctn";
}

bool makesDrive(const Settings& settings) {
    return settings.has("make");
}

std::vector<Setting::Choice> builtInChoices() {
    std::vector<Setting::Choice> choices;
    for (const std::string& name : sensors::presetNames()) {
        choices.push_back({name, Text::verbatim(name)});
    }
    return choices;
}

std::vector<Setting> methodSettings() {
    const sensors::ArraySettings defaults;
    return {
        {.name = "method",
         .kind = Kind::Choice,
         .label = tr("Method"),
         .help = tr("The fit gives any velocity, with its uncertainty. The coincidence detector "
                    "lets cells with fixed delays vote, and is good to a few percent."),
         .initial = "fit",
         .choices = {{"fit", tr("Fit one pulse")}, {"tctn", tr("Coincidence detector")}}},
        {.name = "differentiate",
         .kind = Kind::Choice,
         .label = tr("Differentiate"),
         .help = tr("Turns the plateau of a step sensor into a pulse that can be timed. Switch it "
                    "off to see every cell fire alike."),
         .initial = "auto",
         .choices = {{"auto", tr("Automatic")}, {"on", tr("On")}, {"off", tr("Off")}}},
        {.name = "min-height",
         .label = tr("Weakest pulse"),
         .help =
             tr("As a share of the strongest. Lower it to measure faint pulses and echoes too."),
         .initial = defaults.leastHeight,
         .allowed = {0.001, 1},
         .slider = Range{0.01, 0.9}},
        {.name = "min-speed",
         .label = tr("Lowest speed"),
         .help = tr("Rules out slower pulses, and so the slow rivals of a periodic drive. It sets "
                    "the detector's longest delay."),
         .allowed = positive,
         .section = Section::Advanced},
        {.name = "max-speed",
         .label = tr("Highest speed"),
         .help = tr("Rules out faster pulses, such as crosstalk that reaches all sensors at once. "
                    "It sets the detector's shortest delay."),
         .allowed = positive,
         .section = Section::Advanced},
        {.name = "delays",
         .kind = Kind::Integer,
         .label = tr("Delays"),
         .help = tr("The rungs of the detector's ladder. More give a finer velocity."),
         .initial = static_cast<double>(defaults.delays),
         .allowed = {2, 200},
         .section = Section::Advanced,
         .applies = usesCells},
        {.name = "top-k",
         .kind = Kind::Integer,
         .label = tr("Voting cells"),
         .help = tr("The velocity is the mean over this many of the best cells."),
         .initial = static_cast<double>(defaults.voters),
         .allowed = {1, 100},
         .section = Section::Advanced,
         .applies = usesCells},
    };
}

std::vector<Setting> lineSettings() {
    return {
        {.name = "positions",
         .kind = Kind::Text,
         .label = tr("Positions"),
         .help = tr("Where each column's sensor lies, in place of the numbers in the header."),
         .placeholder = "X1,X2,...",
         .section = Section::Scene},
        {.name = "spacing",
         .label = tr("Spacing"),
         .help = tr("Places the sensors evenly, this far apart, in the order of the columns."),
         .allowed = positive,
         .section = Section::Scene},
        {.name = "substrate",
         .kind = Kind::File,
         .label = tr("Substrate file"),
         .help = tr("JSON with positions, response_tau, mode and differentiate. A known response "
                    "is undone, which sharpens the pulses."),
         .section = Section::Scene},
        {.name = "built-in",
         .kind = Kind::Choice,
         .label = tr("Built-in substrate"),
         .help = tr("Takes the positions and responses from one of the four standard substrates."),
         .choices = builtInChoices(),
         .section = Section::Scene},
    };
}

std::vector<Setting> driveSettings() {
    const sensors::Drive defaults;
    std::vector<Setting::Choice> substrates = builtInChoices();
    substrates.push_back({"custom", tr("The substrate file")});
    std::vector<Setting> settings{
        {.name = "make",
         .kind = Kind::Choice,
         .label = tr("Make a drive"),
         .help = tr("Analyses synthetic readings of this substrate, in place of a file."),
         .choices = substrates},
        {.name = "velocity",
         .kind = Kind::Text,
         .label = tr("Velocity"),
         .help = tr("Of the pulse that is made. Several give one pulse each."),
         .initial = Text::number(defaults.velocities.front()).str(),
         .placeholder = "V[,V...]"},
        {.name = "noise",
         .label = tr("Drive noise"),
         .help = tr("White noise added to the drive, as a share of the pulse's height."),
         .initial = defaults.noise,
         .allowed = {0, 1e6},
         .slider = Range{0, 1}},
        {.name = "readout-noise",
         .label = tr("Readout noise"),
         .help = tr("White noise added to the readings, as a share of the largest."),
         .initial = defaults.readoutNoise,
         .allowed = {0, 1e6},
         .slider = Range{0, 0.5}},
        {.name = "period",
         .label = tr("Period"),
         .help = tr("Repeats the pulse without end, which makes its velocity ambiguous."),
         .unit = "s",
         .allowed = positive},
        {.name = "steps",
         .kind = Kind::Integer,
         .label = tr("Steps"),
         .help = tr("How many rows are made. By default, as many as the pulses need."),
         .allowed = {sensors::fewestSamples, 1e8}},
        {.name = "dt",
         .label = tr("Time step"),
         .help = tr("From one row that is made to the next."),
         .initial = defaults.step,
         .unit = "s",
         .allowed = positive},
        {.name = "seed",
         .kind = Kind::Integer,
         .label = tr("Seed"),
         .help = tr("Another seed gives other noise."),
         .initial = static_cast<double>(defaults.seed),
         .allowed = {0, 1e9}},
    };
    for (Setting& setting : settings) {
        setting.section = Section::Scene;
        setting.applies = makesDrive;
    }
    return settings;
}

}  // namespace

std::vector<Setting> declaredSettings() {
    std::vector<Setting> all;
    for (const auto& group : {methodSettings(), lineSettings(), driveSettings(),
                              timeRangeSettings(), importSettings()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    all.push_back({.name = "correct",
                   .kind = Kind::List,
                   .label = tr("Corrections"),
                   .help = tr("Changes the result by hand: “reject sensor NAME”, “reject pulse T” "
                              "or “note pulse T TEXT”."),
                   .section = Section::Corrections});
    return all;
}

Settings readingsKey(const Settings& settings) {
    if (!makesDrive(settings)) {
        return importKey(settings);
    }
    std::vector<std::string> names{"substrate"};
    std::ranges::transform(driveSettings(), std::back_inserter(names), &Setting::name);
    return settings.only(names);
}

sensors::ArraySettings methodOf(const Settings& settings, const std::vector<std::string>& names) {
    return {.method = usesCells(settings) ? sensors::Method::Tctn : sensors::Method::Fit,
            .minSpeed = settings.optionalNumber("min-speed"),
            .maxSpeed = settings.optionalNumber("max-speed"),
            .leastHeight = settings.number("min-height"),
            .delays = static_cast<std::size_t>(settings.number("delays")),
            .voters = static_cast<std::size_t>(settings.number("top-k")),
            .excluded = rejectedColumns(settings, names)};
}

sensors::Drive driveOf(const Settings& settings) {
    return {.velocities = settings.numbers("velocity"),
            .noise = settings.number("noise"),
            .readoutNoise = settings.number("readout-noise"),
            .period = settings.optionalNumber("period"),
            .steps = static_cast<std::size_t>(settings.optionalNumber("steps").value_or(0)),
            .step = settings.number("dt"),
            .seed = static_cast<std::uint32_t>(settings.number("seed"))};
}

}  // namespace tactus::app::array
