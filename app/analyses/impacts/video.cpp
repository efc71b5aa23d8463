#include "analysis/core/error.h"
#include "analysis/impacts/encounter.h"
#include "analysis/impacts/jitter.h"
#include "analysis/impacts/rows.h"
#include "app/analyses/impacts/marks.h"

namespace tactus::app::impact {
namespace {

using layout::Shape;

/// How long a track's trail and a contact's normal stay on the picture.
constexpr double trailSteps = 45;

/// From the tracks' axes to the video's pixels, in which y points down.
struct PixelMap {
    Vector3 origin = Vector3::Zero();
    Vector3 gain = Vector3::Ones();

    [[nodiscard]] layout::Point place(const Vector3& position) const {
        return pointOf(origin + gain.cwiseProduct(position));
    }
};

PixelMap pixelMapOf(const Study& study) {
    const std::vector<double> origin = study.settings.numbers("video-origin");
    const double scale = study.settings.number("video-scale");
    if (origin.empty()) {
        return {.gain = {scale, scale, 0}};
    }
    return {.origin = {origin[0], origin[1], 0},
            .gain = {scale, study.scene.source.yDown ? scale : -scale, 0}};
}

std::vector<Shape> overlayAt(const Study& study, const PixelMap& map, double t) {
    constexpr std::size_t mostTrailSamples = 200;
    std::vector<Shape> shapes;
    for (std::size_t track = 0; track < study.scene.tracks.size(); ++track) {
        const impacts::TrackScan& scan = study.main().scan(track);
        const auto place = impacts::placeAt(scan, t);
        if (!place) {
            continue;
        }
        Shape trail{.style = trackStyle(track)};
        const auto rows = impacts::rowsDuring(scan.track.t, {t - (trailSteps * scan.step), t});
        for (const std::size_t row : impacts::spreadRows(scan.track, rows, mostTrailSamples)) {
            trail.points.push_back(map.place(positionAt(scan.track, row)));
        }
        shapes.push_back(std::move(trail));
        shapes.push_back(
            {.kind = Shape::Kind::Dots,
             .points = {map.place(*place)},
             .style = {
                 .colour = trackStyle(track).colour, .marker = layout::Marker::Ring, .weight = 2}});
    }
    const double step = usualStep(study);
    const auto& events = study.result().events;
    const impacts::Rows recent = eventsDuring(events, {t - (trailSteps * step), t + step});
    for (std::size_t i = recent.first; i < recent.end; ++i) {
        shapes.push_back({.kind = Shape::Kind::Pointer,
                          .points = {map.place(events[i].jump.kink.position),
                                     pointOf(map.gain.cwiseProduct(events[i].contact.normal))},
                          .style = eventStyle(events[i]),
                          .key = eventKey(0, i)});
    }
    return shapes;
}

}  // namespace

std::optional<layout::Video> videoOf(const std::shared_ptr<const Study>& study) {
    const std::filesystem::path file = study->settings.text("video");
    if (file.empty()) {
        return std::nullopt;
    }
    return layout::Video{
        .file = file,
        .title = Text::verbatim(file.filename().string()),
        .clock = [offset = study->settings.number("video-offset")](double t) { return t + offset; },
        .overlay = [study,
                    map = pixelMapOf(*study)](double t) { return overlayAt(*study, map, t); }};
}

void checkVideoSettings(const Settings& settings, const Provenance& source) {
    if (const std::size_t count = settings.numbers("video-origin").size();
        count != 0 && count != 2) {
        throw UsageError(tr("--video-origin takes a pixel as X,Y."));
    }
    if (!settings.text("video").empty() && source.inFrames) {
        throw InputError(tr("The tracks count frames, so showing a video needs --fps."));
    }
}

}  // namespace tactus::app::impact
