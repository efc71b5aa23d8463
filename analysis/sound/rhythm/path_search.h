#pragma once

#include <cstdint>
#include <vector>

#include "analysis/sound/rhythm/search.h"

namespace tactus::sound {

inline constexpr auto shiftFrames = static_cast<Eigen::Index>(usualShiftOfPlace * frameRate);

/// In log odds, for a lag that changes by so many frames from one window to the next: by drift, or
/// to any of those that another place could give.
double costOfMove(Eigen::Index frames);

/// One lag in one window, with the best path that ends there.
struct State {
    Eigen::Index lag;
    float evidence;
    std::int32_t previous;  ///< in the window before; negative where the path starts here
};

/// Viterbi's algorithm. A path keeps its lag, slips by a frame, shifts as a sound from another
/// place would, or ends; any new start pays for a whole search.
class PathSearch {
public:
    /// Without `restarts`, a path that has ended is final.
    PathSearch(double startCost, bool restarts) : startCost_(startCost), restarts_(restarts) {}

    /// `states` are in the order of their lags.
    void add(std::vector<State> states);

    /// The state of the best path in each window, or null.
    [[nodiscard]] std::vector<const State*> path() const;

private:
    double startCost_;
    bool restarts_;
    double total_ = 0;  ///< of the best path that has ended
    std::vector<std::vector<State>> windows_{1};
    std::vector<std::int32_t> ends_;
    std::vector<double> scores_;
};

}  // namespace tactus::sound
