#pragma once

#include <span>
#include <vector>

#include "analysis/sound/rhythm/search.h"

namespace tactus::sound {

/// A window of a whose sounds begin in b too.
struct MatchedWindow {
    double time = 0;          ///< its middle
    double lag = 0;           ///< time in b minus time in a, to a frame
    double evidence = 0;      ///< the log of how much likelier that lag is than chance
    Eigen::Index period = 0;  ///< the frames between lags that fit it alike, if any do
};

/// Within a room or on a stage, a sound from another place moves a delay by less than this.
inline constexpr double shiftIndoors = 0.06;

/// Windows in a row that keep one delay, but for drift and shifts indoors.
struct Run {
    std::vector<MatchedWindow> windows;

    [[nodiscard]] double evidence() const;
    /// From the start of its first window to the end of its last.
    [[nodiscard]] Range span() const;
    void shift(double seconds);
};

/// How the delay between two recordings goes through time.
struct Course {
    double pace = 1;        ///< seconds in b for each second in a
    std::vector<Run> runs;  ///< in the order of both recordings; none is empty
    /// The log odds against chance, after paying for the search and for each change of delay.
    double evidence = 0;

    [[nodiscard]] Range span() const { return {runs.front().span().from, runs.back().span().to}; }
    [[nodiscard]] const Run& strongestRun() const;
    [[nodiscard]] std::vector<MatchedWindow> windows() const;
    /// The lag of a window, carried to another time.
    [[nodiscard]] double carried(const MatchedWindow& window, double time) const {
        return window.lag + ((pace - 1) * (time - window.time));
    }
    /// That of the nearest window, carried there.
    [[nodiscard]] double lagAt(double time) const;
    /// The median lag of some windows, carried to a time.
    [[nodiscard]] double medianLag(std::span<const MatchedWindow> some, double time) const;
    /// Joins the runs that no larger jump parts.
    void joinRuns(double largestJump = shiftIndoors);
    /// By how much the delay jumps from run `index` − 1 to that run.
    [[nodiscard]] double jumpBefore(std::size_t index) const;
};

}  // namespace tactus::sound
