#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/media/media_file.h"
#include "io/table/read_tables.h"

namespace tactus::app {

/// A track or a channel in a few numbers. Those of one that was never seen are `missing`.
struct SeriesSummary {
    std::string name;
    std::string unit;
    std::size_t dimensions = 1;
    std::size_t samples = 0;
    std::size_t gaps = 0;
    std::vector<double> first;
    std::vector<double> last;
    double t0 = missing;
    double t1 = missing;
};

/// What was understood of a file.
struct FileContents {
    Provenance source;
    double rate = missing;  ///< samples a second
    std::vector<SeriesSummary> tracks;
    std::vector<SeriesSummary> channels;
    layout::ImportPreview table;  ///< empty unless the file is one
    std::optional<io::MediaInfo> media;
};

/// Reads the file as the analyses would: as tracks if it has any, and else as channels.
FileContents contentsOf(const std::filesystem::path& file, const io::ImportOptions& options,
                        const Progress& progress);

}  // namespace tactus::app
