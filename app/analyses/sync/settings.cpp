#include "app/analyses/sync/settings.h"

#include <algorithm>
#include <array>

#include "analysis/core/error.h"
#include "app/analyses/sync/geometry_file.h"
#include "app/analyses/time_range.h"

namespace tactus::app {
namespace {

constexpr Range allowedBandHz{50, 20000};
constexpr std::size_t mostBands = 8;
/// In the order of Correction::Kind.
constexpr std::array<std::string_view, 4> correctionVerbs{"add", "move", "drop", "note"};
constexpr std::string_view correctionArrow = " -> ";

std::vector<Setting> methodSettings() {
    const sound::BandSettings bands;
    std::vector<std::string> centres;
    std::ranges::transform(bands.centres, std::back_inserter(centres),
                           [](double hertz) { return Text::number(hertz).str(); });
    return {
        {.name = "matrix",
         .kind = Setting::Kind::Choice,
         .label = tr("Matrix shows"),
         .help = tr("The quantity in each cell: the arrival in the column's file minus that in the "
                    "row's."),
         .initial = "delay",
         .choices = {{"delay", tr("Delay")},
                     {"cycles", tr("Cycles")},
                     {"phase", tr("Phase")},
                     {"path", tr("Path length")}}},
        {.name = "reference",
         .kind = Setting::Kind::Text,
         .label = tr("Reference"),
         .help = tr("The file whose clock is the time axis of plots and aligned audio. By default "
                    "it is the clearest."),
         .placeholder = "FILE"},
        {.name = "threshold",
         .label = tr("Impulse threshold"),
         .help = tr("How far a sound must rise above what went before. Higher values keep only the "
                    "loudest impulses."),
         .initial = sound::usualThresholdDb,
         .unit = "dB",
         .allowed = {sound::weakestRiseDb, 100},
         .slider = Range{sound::weakestRiseDb, 50}},
        {.name = "band",
         .kind = Setting::Kind::List,
         .label = tr("Bands"),
         .help = tr("The centres of the narrow bands that cross-check each impulse. The first "
                    "gives cycles, phase and the ringing traces."),
         .initial = centres,
         .unit = "Hz",
         .placeholder = "HZ",
         .section = Setting::Section::Advanced},
        {.name = "bandwidth",
         .label = tr("Bandwidth"),
         .help = tr("The full width of each band. A narrower one rings for longer, and mixes in "
                    "more echoes."),
         .initial = bands.width,
         .unit = "Hz",
         .allowed = {10, 1000},
         .section = Setting::Section::Advanced},
        {.name = "channel",
         .kind = Setting::Kind::Integer,
         .label = tr("Channel"),
         .help = tr(
             "Uses only this channel of each file, counted from 1. By default stereo is averaged."),
         .allowed = {1, 64},
         .section = Setting::Section::Import}};
}

std::vector<Setting> placeSettings() {
    const sound::Scene scene;
    constexpr auto section = Setting::Section::Scene;
    return {{.name = "event-separation",
             .label = tr("Distance between sounds"),
             .help = tr("How far apart the first two sounds were made. It lets a cut between them "
                        "show, and gives the time and speed of a ball's flight."),
             .unit = "m",
             .allowed = {0, 10000}},
            {.name = "temperature",
             .label = tr("Air temperature"),
             .help = tr("Sets the speed of sound, in place of the one given."),
             .unit = "°C",
             .allowed = {-60, 60},
             .section = section},
            {.name = "sound-speed",
             .label = tr("Speed of sound"),
             .help = tr("Turns delays into path lengths, and distances into limits."),
             .initial = scene.soundSpeed,
             .unit = "m/s",
             .allowed = {100, 10000},
             .section = section,
             .applies = [](const Settings& settings) { return !settings.has("temperature"); }},
            {.name = "geometry",
             .kind = Setting::Kind::File,
             .label = tr("Positions"),
             .help = tr("A JSON file with the positions of devices and sounds. With both, a cut of "
                        "a few milliseconds shows."),
             .section = section},
            {.name = "locate",
             .kind = Setting::Kind::Flag,
             .label = tr("Locate"),
             .help = tr("Places the devices and sounds whose positions are not given. It needs "
                        "five devices or more, and many sounds."),
             .initial = false,
             .section = section},
            {.name = "shared-clock",
             .kind = Setting::Kind::Flag,
             .label = tr("Shared clock"),
             .help = tr("All files begin at the same instant, as on recorders with GPS. Known "
                        "devices can then locate a single sound."),
             .initial = false,
             .section = section,
             .applies = [](const Settings& settings) { return settings.flag("locate"); }},
            {.name = "position-error",
             .label = tr("Position error"),
             .help = tr("How far off the positions may be. Too small a value accuses honest files, "
                        "and a large one hides short cuts."),
             .initial = scene.positionError,
             .unit = "m",
             .allowed = {0, 100},
             .section = section,
             .applies = [](const Settings& settings) {
                 return settings.has("geometry") || settings.flag("locate");
             }}};
}

[[noreturn]] void refuseCorrection(const std::string& entry) {
    throw UsageError(tr("--correct takes “add FILE@TIME”, “drop FILE@TIME”, “move FILE@TIME -> "
                        "FILE@TIME” or “note FILE@TIME -> TEXT”, but got “%1”.")
                         .arg(entry));
}

/// Nothing if it names a file that is not open.
std::optional<sound::Correction> parseCorrection(const std::string& entry,
                                                 const SyncInputs& inputs) {
    const std::size_t space = entry.find(' ');
    const auto* verb = std::ranges::find(correctionVerbs, entry.substr(0, space));
    if (space == std::string::npos || verb == correctionVerbs.end()) {
        refuseCorrection(entry);
    }
    using Kind = sound::Correction::Kind;
    sound::Correction correction{.kind = static_cast<Kind>(verb - correctionVerbs.begin())};
    const std::size_t arrow = entry.find(correctionArrow, space + 1);
    if ((arrow != std::string::npos) !=
        (correction.kind == Kind::Move || correction.kind == Kind::Note)) {
        refuseCorrection(entry);
    }
    bool allOpen = true;
    const auto momentOf = [&](const std::string& text) {
        const std::size_t sign = text.rfind('@');
        if (sign == std::string::npos) {
            refuseCorrection(entry);
        }
        const std::optional<std::size_t> recording = inputs.find(text.substr(0, sign));
        allOpen = allOpen && recording;
        return sound::Moment{recording.value_or(0),
                             parseSettingNumber(text.substr(sign + 1), "correct")};
    };
    correction.at = momentOf(entry.substr(0, arrow).substr(space + 1));
    if (correction.kind == Kind::Move) {
        correction.to = momentOf(entry.substr(arrow + correctionArrow.size()));
    } else if (correction.kind == Kind::Note) {
        correction.note = entry.substr(arrow + correctionArrow.size());
    }
    return allOpen ? std::optional(correction) : std::nullopt;
}

}  // namespace

std::vector<Setting> syncSettings() {
    std::vector<Setting> settings = methodSettings();
    std::ranges::copy(placeSettings(), std::back_inserter(settings));
    std::ranges::copy(timeRangeSettings(), std::back_inserter(settings));
    settings.push_back({.name = "correct",
                        .kind = Setting::Kind::List,
                        .label = tr("Corrections"),
                        .help = tr("Sounds that you have added, moved, dropped or annotated, by "
                                   "file and by the time in that file."),
                        .placeholder = "add FILE@TIME",
                        .section = Setting::Section::Corrections});
    return settings;
}

sound::BandSettings bandSettingsOf(const Settings& settings) {
    sound::BandSettings bands{settings.numbers("band"), settings.number("bandwidth")};
    if (bands.centres.empty() || bands.centres.size() > mostBands ||
        !std::ranges::all_of(bands.centres,
                             [](double hertz) { return allowedBandHz.contains(hertz); })) {
        throw UsageError(tr("--band takes one to %1 frequencies between %2 and %3 Hz.")
                             .arg(mostBands)
                             .arg(allowedBandHz.from)
                             .arg(allowedBandHz.to));
    }
    return bands;
}

sound::TimelineSettings timelineSettingsOf(const Settings& settings, const SyncInputs& inputs,
                                           std::vector<Text>& warnings) {
    sound::TimelineSettings result{.range = timeRangeOf(settings)};
    if (const std::string name = settings.text("reference"); !name.empty()) {
        result.reference = inputs.find(name);
        if (!result.reference) {
            throw UsageError(tr("--reference must be one of the files, but is “%1”.").arg(name));
        }
    }
    for (const std::string& entry : settings.list("correct")) {
        if (auto correction = parseCorrection(entry, inputs)) {
            result.corrections.push_back(std::move(*correction));
        } else {
            warnings.push_back(tr("The correction “%1” names a file that is not open.").arg(entry));
        }
    }
    return result;
}

sound::Scene sceneOf(const Settings& settings, const SyncInputs& inputs,
                     std::vector<Text>& warnings) {
    const std::optional<double> temperature = settings.optionalNumber("temperature");
    sound::Scene scene{.soundSpeed = temperature ? sound::speedOfSoundAt(*temperature)
                                                 : settings.number("sound-speed"),
                       .separation = settings.optionalNumber("event-separation"),
                       .positionError = settings.number("position-error"),
                       .devices = sound::Positions(inputs.size()),
                       .sharedClock = settings.flag("shared-clock")};
    if (settings.text("geometry").empty()) {
        return scene;
    }
    Geometry geometry = readGeometry(settings.text("geometry"));
    scene.sources = std::move(geometry.sources);
    for (const auto& [name, position] : geometry.devices) {
        if (const std::optional<std::size_t> recording = inputs.find(name)) {
            scene.devices[*recording] = position;
        } else {
            warnings.push_back(
                tr("The positions name “%1”, which is not one of the files.").arg(name));
        }
    }
    return scene;
}

std::string correctionEntry(const sound::Correction& correction,
                            const std::vector<std::string>& names) {
    const auto textOf = [&](sound::Moment moment) {
        constexpr int decimals = 4;
        return names[moment.recording] + '@' + Text::fixed(moment.time, decimals).str();
    };
    std::string entry = std::string(correctionVerbs[static_cast<std::size_t>(correction.kind)]) +
                        ' ' + textOf(correction.at);
    if (correction.kind == sound::Correction::Kind::Move) {
        entry.append(correctionArrow).append(textOf(correction.to));
    } else if (correction.kind == sound::Correction::Kind::Note) {
        entry.append(correctionArrow).append(correction.note);
    }
    return entry;
}

}  // namespace tactus::app
