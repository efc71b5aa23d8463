#include "io/table/read_tables.h"

#include <fast_float/fast_float.h>

#include <algorithm>

#include "analysis/core/error.h"
#include "io/input_file.h"

namespace tactus::io {
namespace {

std::string_view takeUntil(std::string_view& text, char end) {
    std::string_view part = text.substr(0, text.find(end));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    if (part.ends_with('\r')) {
        part.remove_suffix(1);
    }
    return part;
}

ChannelSet parsePlainTable(std::string_view text, const std::filesystem::path& file) {
    std::string_view header = takeUntil(text, '\n');
    const char delimiter = header.find('\t') == std::string_view::npos ? ',' : '\t';
    std::vector<std::string> names;
    while (!header.empty()) {
        names.emplace_back(takeUntil(header, delimiter));
    }
    if (names.size() < 2) {
        throw InputError(file, tr("No table of numbers was found."));
    }
    std::vector<std::vector<double>> columns(names.size());
    for (std::size_t line = 2; !text.empty(); ++line) {
        std::string_view row = takeUntil(text, '\n');
        for (auto& column : columns) {
            const std::string_view cell = takeUntil(row, delimiter);
            double value = missing;
            if (fast_float::from_chars(cell.begin(), cell.end(), value).ptr != cell.end()) {
                throw InputError(file, line, tr("“%1” is not a number.").arg(std::string(cell)));
            }
            column.push_back(value);
        }
    }
    ChannelSet set{.t = std::move(columns[0]), .source = {.format = "Table"}};
    for (std::size_t i = 1; i < names.size(); ++i) {
        set.channels.push_back({.name = names[i], .values = std::move(columns[i])});
    }
    return set;
}

TrackSet tracksAmong(const ChannelSet& table) {
    TrackSet set{.source = table.source};
    for (const Channel& channel : table.channels) {
        const std::string name = channel.name.size() == 1 ? "ball_" + channel.name : channel.name;
        if (name.ends_with("_x")) {
            set.tracks.push_back({.name = name.substr(0, name.size() - 2), .t = table.t});
        }
        if (!set.tracks.empty() &&
            (name.ends_with("_x") || name.ends_with("_y") || name.ends_with("_z"))) {
            set.tracks.back().axes.push_back(channel.values);
        }
    }
    std::erase_if(set.tracks, [](const Track& track) { return track.dimensions() < 2; });
    return set;
}

}  // namespace

ChannelSet readChannels(const std::filesystem::path& file, const ImportOptions& options,
                        const Progress& /*progress*/) {
    ChannelSet set = parsePlainTable(readFile(file, gibibyte), file);
    set.source.unit = options.unit;
    set.source.yDown = options.yDown.value_or(false);
    return set;
}

TrackSet readTracks(const std::filesystem::path& file, const ImportOptions& options,
                    const Progress& progress) {
    TrackSet set = tracksAmong(readChannels(file, options, progress));
    if (set.tracks.empty()) {
        throw AmbiguousInput(file, tr("No x and y columns were found."));
    }
    return set;
}

TableOutline outlineOf(const std::filesystem::path& file) {
    const std::string start = readFilePart(file, 0, mebibyte);
    const ChannelSet table = parsePlainTable(start.substr(0, start.find('\n')), file);
    TableOutline outline;
    for (const Track& track : tracksAmong(table).tracks) {
        outline.trackNames.push_back(track.name);
    }
    for (const Channel& channel : table.channels) {
        outline.channelNames.push_back(channel.name);
    }
    return outline;
}

}  // namespace tactus::io
