#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/track.h"
#include "analysis/layout/import_preview.h"

namespace tactus::io {

/// What the user says about a file, where the file does not.
struct ImportOptions {
    std::optional<double> fps;
    std::string unit;
    std::optional<bool> yDown;
    std::string timeUnit;  ///< of the time column: "s", "ms", ...
    /// What each column holds, in order, in the words of a header: "t", "frame", "ball_x", ...
    /// "-" leaves a column out.
    std::vector<std::string> columns;
    std::optional<bool> decimalComma;
    std::string sheet;                    ///< of a workbook, by name
    std::optional<double> minLikelihood;  ///< a pose estimator's points below this are gaps
};

/// Trajectories from a table, a tracker's export or JSON.
TrackSet readTracks(const std::filesystem::path& file, const ImportOptions& options,
                    const Progress& progress);

/// A clock and the named columns beside it: distance tracks or sensors.
ChannelSet readChannels(const std::filesystem::path& file, const ImportOptions& options,
                        const Progress& progress);

/// What the start of a file shows. Both lists are empty when it is not a table.
struct TableOutline {
    std::vector<std::string> trackNames;
    std::vector<std::string> channelNames;
};

TableOutline outlineOf(const std::filesystem::path& file);

/// The first rows of a table and what each column is taken for, also where that is too little
/// to read it. A Tracker project has no columns. Throws InputError for any other kind of file.
layout::ImportPreview previewOf(const std::filesystem::path& file, const ImportOptions& options);

}  // namespace tactus::io
