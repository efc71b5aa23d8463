#include <algorithm>

#include "analysis/impacts/scan.h"
#include "app/analyses/body_shapes.h"
#include "app/analyses/impacts/settings.h"
#include "app/analyses/impacts/words.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/time_range.h"

namespace tactus::app::impact {
namespace {

using impacts::Detector;
using Kind = Setting::Kind;
using Section = Setting::Section;

constexpr Range positive{.from = 1e-9, .to = 1e9};

bool isInUse(const Settings& settings, Detector detector) {
    const std::string compared = settings.text("compare");
    return (compared.empty() ? settings.text("detector") : compared).find(wordFor(detector).id) !=
           std::string::npos;
}

std::function<bool(const Settings&)> whileUsing(Detector detector) {
    return [detector](const Settings& settings) { return isInUse(settings, detector); };
}

std::function<bool(const Settings&)> whileGiven(const std::string& name) {
    return [name](const Settings& settings) { return !settings.text(name).empty(); };
}

Setting thresholdSetting(const std::string& name, const Text& label, const Text& help,
                         std::function<bool(const Settings&)> applies) {
    return {.name = name,
            .label = label,
            .help = help,
            .allowed = {.from = impacts::lowestThreshold, .to = 1e9},
            .slider = Range{.from = 2, .to = 200},
            .logarithmic = true,
            .applies = std::move(applies)};
}

std::vector<Setting> detectorSettings() {
    const impacts::ScanSettings defaults;
    std::vector<Setting::Choice> detectors;
    detectors.reserve(allDetectors.size());
    for (const Detector detector : allDetectors) {
        detectors.push_back({wordFor(detector).id, wordFor(detector).label});
    }
    return {
        {.name = "detector",
         .kind = Kind::Choice,
         .label = tr("Detector"),
         .help = tr("How contacts are found. fit is the most accurate, v1 and v2 are the published "
                    "rules, and wavelet also tells how sharp each contact is."),
         .initial = wordFor(defaults.detector).id,
         .choices = detectors,
         .applies = std::not_fn(whileGiven("compare"))},
        thresholdSetting("k", tr("Threshold k"),
                         tr("How far a contact must stand out, in standard deviations. Higher "
                            "finds fewer. Unless given: %1 for fit, %2 for v2, %3 for wavelet.")
                             .arg(impacts::thresholdOf(Detector::Fit, {}))
                             .arg(impacts::thresholdOf(Detector::V2, {}))
                             .arg(impacts::thresholdOf(Detector::Wavelet, {})),
                         [](const Settings& settings) {
                             return whileGiven("compare")(settings) ||
                                    !isInUse(settings, Detector::V1);
                         }),
        thresholdSetting("second-k", tr("Second threshold"),
                         tr("The second detector's k, when both compared detectors have one."),
                         [](const Settings& settings) {
                             return whileGiven("compare")(settings) &&
                                    !isInUse(settings, Detector::V1);
                         }),
        {.name = "window",
         .kind = Kind::Integer,
         .label = tr("Suppression window"),
         .help = tr("v2: a peak hides lower ones within this many samples."),
         .initial = static_cast<double>(defaults.window),
         .allowed = {.from = 0, .to = 1000},
         .slider = Range{.from = 0, .to = 30},
         .applies = whileUsing(Detector::V2)},
        {.name = "skip",
         .kind = Kind::Integer,
         .label = tr("Skip"),
         .help = tr("v2: the velocities are taken this many samples from the peak. More keeps a "
                    "long contact out of them, but lets more gravity in."),
         .initial = static_cast<double>(defaults.skip),
         .allowed = {.from = 0, .to = 1000},
         .slider = Range{.from = 0, .to = 30},
         .applies = whileUsing(Detector::V2)},
        {.name = "axis",
         .kind = Kind::Choice,
         .label = tr("Reversal"),
         .help = tr("v1: count falling that turns into rising, or every reversal along one axis."),
         .initial = std::string("up"),
         .choices = {{"up", tr("Falling to rising")},
                     {"x", tr("Any along x")},
                     {"y", tr("Any along y")},
                     {"z", tr("Any along z")}},
         .applies = whileUsing(Detector::V1)},
        {.name = "compare",
         .kind = Kind::Text,
         .label = tr("Compare"),
         .help = tr("Runs two detectors side by side, and lists what both found and what only one "
                    "did."),
         .placeholder = "A,B"},
        {.name = "no-friction",
         .kind = Kind::Flag,
         .label = tr("Leave out friction"),
         .help = tr("Gives no friction and no tangential change of velocity."),
         .initial = false,
         .section = Section::Advanced},
        {.name = "no-surfaces",
         .kind = Kind::Flag,
         .label = tr("Fit no surfaces"),
         .help = tr("Takes no normal from contacts that lie in a line, as those on stairs do."),
         .initial = false,
         .section = Section::Advanced},
    };
}

std::vector<Setting> bodySettings() {
    return {
        {.name = "normal",
         .kind = Kind::Text,
         .label = tr("Surface normal"),
         .help = tr("The direction at right angles to the surface, in the file's axes. It makes "
                    "friction measurable for the impacts within 60° of it."),
         .placeholder = "X,Y[,Z]"},
        {.name = "surface",
         .kind = Kind::List,
         .label = tr("Drawn surfaces"),
         .help = tr("A line along a surface. Each impact takes its normal from the nearest one."),
         .placeholder = "X1,Y1,X2,Y2"},
        {.name = "wall-velocity",
         .kind = Kind::Text,
         .label = tr("Wall velocity"),
         .help = tr("The velocity of what is hit, in the file's units. Restitution is measured "
                    "against it."),
         .placeholder = "X,Y[,Z]"},
        {.name = "shape",
         .kind = Kind::Choice,
         .label = tr("Shape"),
         .help = tr("Sets how much speed a body loses when it grips, and so tells more contacts "
                    "that slid from those that stuck."),
         .initial = std::string("unknown"),
         .choices = withBodyShapes({{"unknown", tr("Unknown")}})},
        {.name = "radius",
         .kind = Kind::Assignments,
         .label = tr("Radii"),
         .help = tr("In the file's unit. Two tracks then collide only where they touch, and the "
                    "line of centres gives the normal."),
         .placeholder = "NAME=R"},
        {.name = "mass",
         .kind = Kind::Assignments,
         .label = tr("Masses"),
         .help = tr("In any one unit. Collisions are then checked for momentum."),
         .placeholder = "NAME=M"},
    };
}

std::vector<Setting> scaleSettings() {
    return {
        {.name = "scale",
         .label = tr("Units in a metre"),
         .help = tr("How many pixels, or other units of the file, make a metre. Results are then "
                    "in metres."),
         .allowed = positive},
        {.name = "ruler",
         .kind = Kind::Text,
         .label = tr("Ruler"),
         .help = tr("The ends of something whose length is known. Results are then in metres."),
         .placeholder = "X1,Y1,X2,Y2"},
        {.name = "ruler-length",
         .label = tr("Ruler's length"),
         .help = tr("The true length of the ruler, which sets the scale."),
         .initial = 1.0,
         .unit = "m",
         .allowed = positive,
         .applies = whileGiven("ruler")},
        {.name = "scale-from-gravity",
         .kind = Kind::Flag,
         .label = tr("Scale from gravity"),
         .help = tr("Takes the acceleration in flight for gravity. Results are then in metres."),
         .initial = false},
        {.name = "gravity",
         .label = tr("Gravity"),
         .help = tr("The acceleration of free fall, which sets the scale."),
         .initial = 9.81,
         .unit = "m/s²",
         .allowed = positive,
         .applies = [](const Settings& settings) { return settings.flag("scale-from-gravity"); }},
    };
}

std::vector<Setting> videoSettings() {
    return {
        {.name = "video",
         .kind = Kind::File,
         .label = tr("Video"),
         .help = tr("Shows this video at the cursor's time, with the tracks and normals over it.")},
        {.name = "video-offset",
         .label = tr("Video offset"),
         .help = tr("The video's time when the tracks' clock reads zero."),
         .initial = 0.0,
         .unit = "s",
         .applies = whileGiven("video")},
        {.name = "video-origin",
         .kind = Kind::Text,
         .label = tr("Origin in the video"),
         .help = tr("The pixel at which calibrated tracks have their origin. Without it, positions "
                    "are taken for pixels."),
         .placeholder = "X,Y",
         .applies = whileGiven("video")},
        {.name = "video-scale",
         .label = tr("Pixels in a unit"),
         .help = tr("How many of the video's pixels make one unit of the tracks."),
         .initial = 1.0,
         .allowed = positive,
         .applies = whileGiven("video")},
    };
}

std::vector<Setting> trackSettings() {
    return {
        {.name = "track",
         .kind = Kind::List,
         .label = tr("Only these tracks"),
         .help = tr("Leaves out all other tracks."),
         .placeholder = "NAME"},
        {.name = "together",
         .kind = Kind::Flag,
         .label = tr("Files form one scene"),
         .help = tr("Takes the tracks of all files together, so that they can collide."),
         .initial = false},
    };
}

}  // namespace

std::vector<Setting> declaredSettings() {
    std::vector<Setting> all = detectorSettings();
    const auto add = [&](std::vector<Setting> settings, Section section) {
        for (Setting& setting : settings) {
            setting.section = section;
            all.push_back(std::move(setting));
        }
    };
    add(bodySettings(), Section::Scene);
    add(scaleSettings(), Section::Scene);
    add(videoSettings(), Section::Scene);
    add(trackSettings(), Section::Import);
    std::ranges::move(timeRangeSettings(), std::back_inserter(all));
    std::ranges::move(importSettings(), std::back_inserter(all));
    all.push_back({.name = "correct",
                   .kind = Kind::List,
                   .label = tr("Corrections"),
                   .help = tr("Changes an event by hand: “add TRACK T”, “move TRACK T NEW_T”, "
                              "“reject TRACK T” or “note TRACK T TEXT”."),
                   .section = Section::Corrections});
    return all;
}

}  // namespace tactus::app::impact
