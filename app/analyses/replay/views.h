#pragma once

#include <string>
#include <vector>

#include "analysis/dynamics/replay/replay.h"
#include "app/analyses/analysis.h"

namespace tactus::app {

struct ReplayResult {
    Track measured;
    Provenance source;
    std::size_t tracksInFile = 1;
    dynamics::Replay fit;

    [[nodiscard]] std::string timeUnit() const { return source.inFrames ? "frame" : "s"; }
    /// Such as "m/s²" for the suffix "²". Empty when the file does not state its unit of length.
    [[nodiscard]] std::string rateUnit(const std::string& suffix) const {
        return source.unit.empty() ? "" : source.unit + "/" + timeUnit() + suffix;
    }
};

inline layout::Key bounceKey(std::size_t index) {
    return "bounce:" + std::to_string(index);
}

Json replayDocument(const ReplayResult& result);

/// Everything but the figures.
layout::Layout replayTables(const ReplayResult& result, const layout::View& view);

std::vector<layout::Figure> replayFigures(const ReplayResult& result);

}  // namespace tactus::app
