#include "app/analyses/impacts/settings.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "app/analyses/body_shapes.h"
#include "app/analyses/impacts/words.h"
#include "app/analyses/vector_setting.h"

namespace tactus::app::impact {
namespace {

using impacts::Detector;

std::map<std::string, double> sizesOf(const Settings& settings, const std::string& name,
                                      const TrackSet& scene) {
    auto sizes = settings.numberAssignments(name);
    for (const auto& [track, size] : sizes) {
        requireTrack(scene, track, name);
        if (size <= 0) {
            throw UsageError(tr("--%1 must be above zero for “%2”.").arg(name).arg(track));
        }
    }
    return sizes;
}

}  // namespace

std::vector<Detector> detectorsOf(const Settings& settings) {
    std::string compared = settings.text("compare");
    std::erase(compared, ' ');
    for (const Detector first : allDetectors) {
        if (compared.empty() && settings.text("detector") == wordFor(first).id) {
            return {first};
        }
        for (const Detector second : allDetectors) {
            if (first != second && compared == wordFor(first).id + "," + wordFor(second).id) {
                return {first, second};
            }
        }
    }
    throw UsageError(tr("--compare takes two of fit, v1, v2 and wavelet, such as v1,v2, but got "
                        "“%1”.")
                         .arg(compared));
}

std::string thresholdSettingOf(const Settings& settings, std::size_t index) {
    return index == 0 || detectorsOf(settings).front() == Detector::V1 ? "k" : "second-k";
}

Settings scanKey(const Settings& settings, Detector detector) {
    if (detector == Detector::V1) {
        return settings.only({"axis"});
    }
    return detector == Detector::V2 ? settings.only({"window", "skip"}) : Settings();
}

impacts::ScanSettings scanSettingsOf(const Settings& settings, Detector detector) {
    const std::string axis = settings.text("axis");
    return {.detector = detector,
            .window = static_cast<std::size_t>(settings.number("window")),
            .skip = static_cast<std::size_t>(settings.number("skip")),
            .axis = axis == "up" ? std::nullopt : std::optional<std::size_t>(axis.front() - 'x')};
}

const std::vector<std::string>& sceneSettingNames() {
    static const std::vector<std::string> names{"normal",      "surface",    "wall-velocity",
                                                "radius",      "mass",       "shape",
                                                "no-surfaces", "no-friction"};
    return names;
}

impacts::SceneFacts sceneFactsOf(const Settings& settings, const TrackSet& scene) {
    const std::size_t dimensions =
        std::ranges::max(scene.tracks, {}, &Track::dimensions).dimensions();
    impacts::SceneFacts facts{
        .normal = normalOf(settings, dimensions),
        .wallVelocity = vectorOf(settings, "wall-velocity", dimensions).value_or(Vector3::Zero()),
        .radii = sizesOf(settings, "radius", scene),
        .masses = sizesOf(settings, "mass", scene),
        .gripLoss = gripLossOf(settings.text("shape")),
        .fitSurfaces = !settings.flag("no-surfaces"),
        .friction = !settings.flag("no-friction")};
    for (const std::string& entry : settings.list("surface")) {
        if (dimensions > 2) {
            throw UsageError(
                tr("--surface is for plane tracks. In three dimensions, give --normal."));
        }
        facts.surfaces.push_back(lineOf(entry, "surface"));
    }
    return facts;
}

void requireTrack(const TrackSet& scene, const std::string& name, const std::string& option) {
    constexpr std::size_t mostListed = 20;
    if (std::ranges::count(scene.tracks, name, &Track::name) > 0) {
        return;
    }
    std::vector<Text> names;
    for (std::size_t i = 0; i < std::min(scene.tracks.size(), mostListed + 1); ++i) {
        names.push_back(Text::verbatim(i < mostListed ? scene.tracks[i].name : "…"));
    }
    throw UsageError(tr("--%1 names “%2”, but the tracks are: %3.")
                         .arg(option)
                         .arg(name)
                         .arg(Text::joined(names)));
}

impacts::DrawnSurface lineOf(const std::string& entry, const std::string& option) {
    Settings holder;
    holder.set(option, entry);
    const std::vector<double> ends = holder.numbers(option);
    if (ends.size() != 4 || (ends[0] == ends[2] && ends[1] == ends[3])) {
        throw UsageError(tr("--%1 takes two different points as X1,Y1,X2,Y2, but got “%2”.")
                             .arg(option)
                             .arg(entry));
    }
    return {.from = {ends[0], ends[1], 0}, .to = {ends[2], ends[3], 0}};
}

}  // namespace tactus::app::impact
