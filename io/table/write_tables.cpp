#include "io/table/write_tables.h"

#include <fmt/format.h>

#include <QIODevice>

#include "io/csv_text.h"
#include "io/output_file.h"
#include "io/table/one_clock.h"

namespace tactus::io {

void writeChannels(const std::filesystem::path& target,
                   const std::vector<std::filesystem::path>& inputs, const ChannelSet& set) {
    writeFile(target, inputs, [&](QIODevice& file) {
        std::string line = set.source.inFrames ? "frame" : "t";
        const auto endLine = [&] {
            line += '\n';
            file.write(line.data(), std::ssize(line));
            line.clear();
        };
        for (const Channel& channel : set.channels) {
            line += ',' +
                    csvText(channel.name + (channel.unit.empty() ? "" : " (" + channel.unit + ')'));
        }
        endLine();
        for (std::size_t row = 0; row < set.t.size(); ++row) {
            fmt::format_to(std::back_inserter(line), "{}", set.t[row]);
            for (const Channel& channel : set.channels) {
                line += ',';
                if (std::isfinite(channel.values[row])) {
                    fmt::format_to(std::back_inserter(line), "{}", channel.values[row]);
                }
            }
            endLine();
        }
    });
}

void writeTracks(const std::filesystem::path& target,
                 const std::vector<std::filesystem::path>& inputs, const TrackSet& set) {
    ChannelSet table{.source = set.source};
    for (const Track& track : onOneClock(set, target).tracks) {
        table.t = track.t;
        for (std::size_t axis = 0; axis < track.dimensions(); ++axis) {
            table.channels.push_back(
                {track.name + '_' + "xyz"[axis], set.source.unit, track.axes[axis]});
        }
    }
    writeChannels(target, inputs, table);
}

}  // namespace tactus::io
