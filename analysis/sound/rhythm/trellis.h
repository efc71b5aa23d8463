#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/rhythm/course.h"

namespace tactus::sound {

/// What it costs, in log odds, to claim a match anywhere in a recording.
double searchCost(const Recording& b);

/// The evidence for each window of a at the lags worth trying, and the best course through them.
///
/// A window's evidence for a lag is exp(κ r) over its mean at all lags nearby, with r the
/// correlation of the rises. The recordings themselves thus give the null: chance has a mean of
/// 1 whatever the sound is, and a beat that fits several lags shares its evidence among them.
class Trellis {
public:
    Trellis(const Recording& a, const Recording& b, double pace);

    /// Tries the lags around a match, and onwards both ways while they fit. False if it had.
    bool follow(const Match& match, const Progress& progress);

    /// The likeliest path through the lags that were tried, by Viterbi's algorithm, with only
    /// those runs that b holds in the same order as a. `strays` gets the others.
    [[nodiscard]] Course bestCourse(std::vector<Run>& strays, const Progress& progress) const;

    /// The course that keeps to the lag of a followed match, however little speaks for it.
    [[nodiscard]] Course straightCourse(const Match& match) const;

private:
    /// exp(κ r) of one tile's windows (columns) at the lags around `lag` (rows). Lags count frames
    /// of a: its frame f meets frame pace (f + lag) of b.
    struct Strip {
        Eigen::Index lag;
        Eigen::ArrayXXf odds;
        Eigen::ArrayXf chance;  ///< for each window, their mean over a wider range of lags
        std::vector<Eigen::Index> periods;
    };

    [[nodiscard]] Strip stripOf(Eigen::Index tile, Eigen::Index lag) const;
    /// Against the mean of all strips of the tile, so that repeats share their evidence.
    [[nodiscard]] Eigen::ArrayXXf evidenceOf(Eigen::Index tile, const Strip& strip) const;
    /// Adds a strip, and returns the lag in it that fits beyond chance, if one does.
    std::optional<Eigen::Index> tryLag(Eigen::Index tile, Eigen::Index lag);
    [[nodiscard]] Eigen::Index lagOf(const Match& match) const;
    [[nodiscard]] MatchedWindow windowAt(Eigen::Index window, Eigen::Index lag,
                                         double evidence) const;
    /// `restarts` lets a path end and another begin.
    [[nodiscard]] std::vector<Course> bestPieces(bool restarts, const Progress& progress) const;
    [[nodiscard]] bool holds(Eigen::Index tile, Eigen::Index lag) const;

    const Recording& a_;
    const Recording& b_;
    double pace_;
    std::vector<std::vector<Strip>> tiles_;  ///< each as long as a probe
};

}  // namespace tactus::sound
