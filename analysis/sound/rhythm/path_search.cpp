#include "analysis/sound/rhythm/path_search.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace tactus::sound {

double costOfMove(Eigen::Index frames) {
    return frames > 1 ? std::log(2.0 * shiftFrames) : 2 * static_cast<double>(frames);
}

void PathSearch::add(std::vector<State> states) {
    const std::vector<State>& before = windows_.back();
    std::vector<double> scores(states.size(), (restarts_ ? total_ : 0) - startCost_);
    // The states within a shift, best first: a sliding maximum.
    std::deque<std::size_t> reachable;
    std::size_t next = 0;
    std::size_t near = 0;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const Eigen::Index lag = states[i].lag;
        const auto consider = [&](std::size_t k) {
            const double score = scores_[k] - costOfMove(std::abs(before[k].lag - lag));
            if (score > scores[i]) {
                scores[i] = score;
                states[i].previous = static_cast<std::int32_t>(k);
            }
        };
        for (; next < before.size() && before[next].lag <= lag + shiftFrames; ++next) {
            while (!reachable.empty() && scores_[reachable.back()] < scores_[next]) {
                reachable.pop_back();
            }
            reachable.push_back(next);
        }
        while (!reachable.empty() && before[reachable.front()].lag < lag - shiftFrames) {
            reachable.pop_front();
        }
        if (!reachable.empty()) {
            consider(reachable.front());
        }
        while (near < next && before[near].lag < lag - 1) {
            ++near;
        }
        for (std::size_t k = near; k < next && before[k].lag <= lag + 1; ++k) {
            consider(k);
        }
        scores[i] += states[i].evidence;
    }
    const auto best = std::ranges::max_element(scores);
    const bool gains = best != scores.end() && *best > total_;
    ends_.push_back(gains ? static_cast<std::int32_t>(best - scores.begin()) : -1);
    total_ = gains ? *best : total_;
    scores_ = std::move(scores);
    windows_.push_back(std::move(states));
}

std::vector<const State*> PathSearch::path() const {
    std::vector<const State*> states(ends_.size());
    std::int32_t index = -1;
    for (std::size_t window = states.size(); window-- > 0;) {
        index = index < 0 ? ends_[window] : index;
        if (index >= 0) {
            states[window] = &windows_[window + 1][index];
            index = states[window]->previous;
            if (index < 0 && !restarts_) {
                break;
            }
        }
    }
    return states;
}

}  // namespace tactus::sound
