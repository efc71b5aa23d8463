#include "analysis/sound/rhythm/course.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "analysis/core/statistics.h"

namespace tactus::sound {

double Run::evidence() const {
    return std::transform_reduce(windows.begin(), windows.end(), 0.0, std::plus{},
                                 [](const MatchedWindow& window) { return window.evidence; });
}

Range Run::span() const {
    return {windows.front().time - (windowSeconds / 2), windows.back().time + (windowSeconds / 2)};
}

const Run& Course::strongestRun() const {
    return *std::ranges::max_element(runs, {}, &Run::evidence);
}

std::vector<MatchedWindow> Course::windows() const {
    std::vector<MatchedWindow> all;
    for (const Run& run : runs) {
        all.insert(all.end(), run.windows.begin(), run.windows.end());
    }
    return all;
}

double Course::lagAt(double time) const {
    // The last window before the time and the first after it may lie in different runs.
    const auto run =
        std::ranges::lower_bound(runs.begin(), runs.end() - 1, time, {},
                                 [](const Run& one) { return one.windows.back().time; });
    const auto next = std::ranges::lower_bound(run->windows.begin(), run->windows.end() - 1, time,
                                               {}, &MatchedWindow::time);
    const MatchedWindow& last = next != run->windows.begin() ? next[-1]
                                : run != runs.begin()        ? run[-1].windows.back()
                                                             : *next;
    return carried(time - last.time < next->time - time ? last : *next, time);
}

double Course::medianLag(std::span<const MatchedWindow> some, double time) const {
    std::vector<double> lags;
    for (const MatchedWindow& window : some) {
        lags.push_back(carried(window, time));
    }
    return median(lags);
}

double Course::jumpBefore(std::size_t index) const {
    const std::span<const MatchedWindow> early = runs[index - 1].windows;
    const std::span<const MatchedWindow> late = runs[index].windows;
    const auto near = [](auto windows) {
        return std::min<std::size_t>(windows.size(), tileWindows / 3);
    };
    return medianLag(late.first(near(late)), late[0].time) -
           medianLag(early.last(near(early)), late[0].time);
}

void Course::joinRuns(double largestJump) {
    const std::vector<Run> all = std::exchange(runs, {});
    for (const Run& run : all) {
        runs.push_back(run);
        while (runs.size() > 1 && std::abs(jumpBefore(runs.size() - 1)) <= largestJump) {
            std::vector<MatchedWindow>& early = runs[runs.size() - 2].windows;
            early.insert(early.end(), runs.back().windows.begin(), runs.back().windows.end());
            runs.pop_back();
        }
    }
}

void Run::shift(double seconds) {
    for (MatchedWindow& window : windows) {
        window.lag += seconds;
    }
}

}  // namespace tactus::sound
