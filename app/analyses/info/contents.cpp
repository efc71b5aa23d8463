#include "app/analyses/info/contents.h"

#include "analysis/core/error.h"
#include "analysis/core/statistics.h"
#include "io/mocap/read_capture.h"

namespace tactus::app {
namespace {

SeriesSummary summaryOfTrack(const Track& track, const std::string& unit) {
    SeriesSummary summary{.name = track.name, .unit = unit, .dimensions = track.dimensions()};
    std::size_t first = 0;
    std::size_t last = 0;
    for (std::size_t row = 0; row < track.size(); ++row) {
        if (track.isSeen(row)) {
            first = summary.samples++ == 0 ? row : first;
            last = row;
        }
    }
    summary.gaps = track.size() - summary.samples;
    if (summary.samples > 0) {
        summary.t0 = track.t[first];
        summary.t1 = track.t[last];
        for (const Series& axis : track.axes) {
            summary.first.push_back(axis[first]);
            summary.last.push_back(axis[last]);
        }
    }
    return summary;
}

/// The mean of the steps near the median one. Times rounded to milliseconds make the median
/// step of a 30 Hz clock 33 ms, and gaps would spoil the mean of all.
double samplingRate(const Series& t) {
    const double typical = typicalStep(t);
    double steps = 0;
    double duration = 0;
    for (std::size_t row = 1; row < t.size(); ++row) {
        if (const double step = t[row] - t[row - 1]; std::abs(step - typical) < typical / 2) {
            ++steps;
            duration += step;
        }
    }
    return steps / duration;
}

FileContents contentsOfTracks(const TrackSet& set) {
    FileContents contents{.source = set.source};
    std::vector<double> rates;
    for (const Track& track : set.tracks) {
        contents.tracks.push_back(summaryOfTrack(track, set.source.unit));
        rates.push_back(samplingRate(track.t));
    }
    contents.rate = set.source.inFrames ? missing : median(rates);
    return contents;
}

FileContents contentsOfChannels(const ChannelSet& set) {
    FileContents contents{.source = set.source,
                          .rate = set.source.inFrames ? missing : samplingRate(set.t)};
    for (const Channel& channel : set.channels) {
        contents.channels.push_back(
            summaryOfTrack({channel.name, set.t, {channel.values}}, channel.unit));
    }
    return contents;
}

FileContents contentsOfTable(const std::filesystem::path& file, const io::ImportOptions& options,
                             const Progress& progress) {
    try {
        return contentsOfTracks(io::readTracks(file, options, progress));
    } catch (const AmbiguousInput&) {
        if (!io::outlineOf(file).trackNames.empty()) {
            throw;
        }
        return contentsOfChannels(io::readChannels(file, options, progress));
    }
}

}  // namespace

FileContents contentsOf(const std::filesystem::path& file, const io::ImportOptions& options,
                        const Progress& progress) {
    if (io::isMediaFile(file)) {
        const io::MediaInfo media = io::probeMedia(file);
        return {.source = {.format = media.format},
                .rate = media.sound ? media.sound->rate : missing,
                .media = media};
    }
    if (io::isCaptureFile(file)) {
        return contentsOfTracks(io::readCapture(file, options, progress).points);
    }
    FileContents contents = contentsOfTable(file, options, progress);
    contents.table = io::previewOf(file, options);
    return contents;
}

}  // namespace tactus::app
