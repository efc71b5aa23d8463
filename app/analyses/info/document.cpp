#include <nlohmann/json.hpp>

#include "app/analyses/conversions.h"
#include "app/analyses/info/description.h"

namespace tactus::app {
namespace {

Json seriesJson(const SeriesSummary& series) {
    const auto value = [](const std::vector<double>& axes) {
        return axes.empty() ? Json() : axes.size() == 1 ? Json(axes[0]) : Json(axes);
    };
    Json json{{"name", series.name}};
    if (series.dimensions > 1) {
        json["dimensions"] = series.dimensions;
    } else {
        json["unit"] = textOrNull(series.unit);
    }
    json.update({{"samples", series.samples},
                 {"gaps", series.gaps},
                 {"first", value(series.first)},
                 {"last", value(series.last)},
                 {"t0", series.t0},
                 {"t1", series.t1}});
    return json;
}

Json mediaJson(const io::MediaInfo& media) {
    Json json{
        {"duration_s", media.duration.value_or(missing)}, {"sound", nullptr}, {"picture", nullptr}};
    if (const auto& sound = media.sound) {
        json["sound"] = {
            {"codec", sound->codec}, {"rate_hz", sound->rate}, {"channels", sound->channels}};
    }
    if (const auto& picture = media.picture) {
        json["picture"] = {{"codec", picture->codec},
                           {"width", picture->width},
                           {"height", picture->height},
                           {"rate_hz", picture->frameRate.value_or(missing)},
                           {"rotation_deg", picture->rotation}};
    }
    return json;
}

}  // namespace

Json infoDocument(const FileContents& contents) {
    Json json{{"format", contents.source.format},
              {"units", textOrNull(contents.source.unit)},
              {"rate_hz", contents.rate},
              {"time_unit", contents.source.inFrames ? "frame" : "s"},
              {"y_down", contents.source.yDown},
              {"tracks", Json::array()},
              {"channels", Json::array()},
              {"columns", Json::array()},
              {"media", contents.media ? mediaJson(*contents.media) : Json()}};
    for (const SeriesSummary& track : contents.tracks) {
        json["tracks"].push_back(seriesJson(track));
    }
    for (const SeriesSummary& channel : contents.channels) {
        json["channels"].push_back(seriesJson(channel));
    }
    for (std::size_t i = 0; i < contents.table.roles.size(); ++i) {
        json["columns"].push_back(
            {{"header", textOrNull(contents.table.headers[i])}, {"role", contents.table.roles[i]}});
    }
    return json;
}

}  // namespace tactus::app
