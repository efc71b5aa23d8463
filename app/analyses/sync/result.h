#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/sound/verdict/verdict.h"
#include "app/analyses/analysis.h"

namespace tactus::app {

/// The files of a sync, read once.
struct SyncInputs {
    Paths files;
    std::vector<std::string> names;   ///< base names, with folders where those alone would clash
    std::vector<std::string> labels;  ///< without what all names share: for lanes and cells
    std::vector<bool> hasPicture;
    std::vector<Text> warnings;
    sound::Recordings recordings;

    [[nodiscard]] std::size_t size() const { return files.size(); }
    /// The file with this name or path.
    [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;
};

/// `channel` counts from 0.
SyncInputs readSyncInputs(const Paths& files, std::optional<int> channel, const Progress& progress);

struct SyncResult {
    std::shared_ptr<const SyncInputs> inputs;
    std::shared_ptr<const sound::Alignment> alignment;
    std::shared_ptr<const sound::Timeline> timeline;
    std::shared_ptr<const std::optional<sound::Overlap>> overlap;
    std::shared_ptr<const std::vector<std::vector<sound::BandMeasurement>>> bands;
    /// Null without --locate. Its sources are the sounds and then, if there is one, the overlap.
    std::shared_ptr<const sound::Located> located;
    sound::BandSettings bandSettings;
    sound::Scene scene;  ///< with what was located
    std::vector<sound::Interval> intervals;
    std::optional<sound::Flight> flight;
    sound::Verdict verdict;
    std::string matrix;  ///< the value of --matrix
    std::vector<Text> warnings;

    /// The stretch of the timeline that one recording covers, or that all on the timeline do.
    [[nodiscard]] Range spanOf(std::size_t recording) const;
    [[nodiscard]] Range span() const;
    /// The same with the other recordings too, each on the clock of its own group.
    [[nodiscard]] Range shownSpan() const;
};

Json syncDocument(const SyncResult& result);
layout::Layout syncLayout(const SyncResult& result, const layout::View& view,
                          const Progress& progress);
void writeAlignedAudio(const SyncResult& result, const std::filesystem::path& folder,
                       const Paths& inputs, const Progress& progress);

}  // namespace tactus::app
