#pragma once

#include <span>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/impacts/scan.h"

namespace tactus::impacts {

/// A contact that ends one regime and starts the next.
struct RegimeBound {
    double t = 0;
    double margin = 0;      ///< samples this close may belong to the contact
    bool rejected = false;  ///< like regimes on its two sides are joined
};

/// What a track does between its contacts, which come in order of time. Each stretch is judged on a
/// fixed number of its samples, so the work grows with the events and not with the track's length.
std::vector<Regime> regimesOf(const SceneScan& scans, std::size_t track,
                              std::span<const RegimeBound> bounds, const Progress& progress);

}  // namespace tactus::impacts
