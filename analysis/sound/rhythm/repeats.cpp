#include "analysis/sound/rhythm/repeats.h"

#include <algorithm>
#include <cmath>

#include "analysis/sound/rhythm/rises.h"
#include "analysis/sound/spread.h"

namespace tactus::sound {
namespace {

/// For each of a course's windows, how well its sounds match at its own lag (first row) and
/// elsewhere in b (second row). Windows that b does not hold there are left out.
Eigen::Array2Xd matchesAtShift(double shift, const Course& course, const Recording& a,
                               const Recording& b) {
    std::vector<MatchedWindow> windows = course.windows();
    std::erase_if(windows, [&](const MatchedWindow& window) {
        return !Range{0, b.duration()}.contains(window.time + window.lag + shift);
    });
    windows = spreadAmong(windows, tileWindows);
    Eigen::Array2Xd matches = Eigen::Array2Xd::Zero(2, std::ssize(windows));
    for (Eigen::Index k = 0; k < matches.cols(); ++k) {
        const double middle = windows[k].time + windows[k].lag;
        BandFrames inA = risesOfWindow(a, windows[k].time);
        const Eigen::ArrayXXf products =
            (inA * risesOfWindow(b, middle, course.pace)).colwise().sum();
        const Eigen::ArrayXXf explained =
            (4 * products > inA.square().colwise().sum()).cast<float>();
        inA.rowwise() *= explained.row(0);
        matches(0, k) = (products * explained).sum() + 1e-9;
        for (const double frames : {-0.5, 0.0, 0.5}) {
            const BandFrames inB =
                risesOfWindow(b, middle + shift + (frames / frameRate), course.pace);
            // A louder sound at the other lag does not make up for one that is missing.
            matches(1, k) = std::clamp<double>((inA * inB).sum(), matches(1, k), matches(0, k));
        }
    }
    return matches;
}

}  // namespace

double strengthOfShift(double shift, const Course& course, const Recording& a, const Recording& b) {
    Course fromB{1 / course.pace, course.runs};
    for (Run& run : fromB.runs) {
        for (MatchedWindow& window : run.windows) {
            window = {window.time + window.lag, -window.lag};
        }
    }
    const auto strengthIn = [](double move, const Course& along, const Recording& own,
                               const Recording& other) {
        const Eigen::Array2d sums = matchesAtShift(move, along, own, other).rowwise().sum();
        const std::vector<MatchedWindow> windows = along.windows();
        const auto recorded = std::ranges::count_if(windows, [&](const MatchedWindow& window) {
            return Range{0, other.duration()}.contains(window.time + window.lag + move);
        });
        // A loop fits just as well where less of it overlaps, but so does a single bar by chance.
        const double share = static_cast<double>(recorded) / static_cast<double>(windows.size());
        return recorded > 0 ? std::pow(std::min(1.0, sums[1] / sums[0]), 2) * std::pow(share, 0.25)
                            : 0;
    };
    return std::max(strengthIn(shift, course, a, b), strengthIn(-shift / course.pace, fromB, b, a));
}

void undoJumpsAmongRepeats(Course& course, const Recording& a, const Recording& b) {
    const auto undo = [&](std::size_t index, double shift) {
        const Eigen::Array2Xd matches =
            matchesAtShift(shift, {course.pace, {course.runs[index]}}, a, b);
        if (2 * (matches.row(1) > std::sqrt(ambiguousRivalStrength) * matches.row(0)).count() >
            matches.cols()) {
            course.runs[index].shift(shift);
        }
    };
    const std::size_t strongest = &course.strongestRun() - course.runs.data();
    for (std::size_t index = strongest + 1; index < course.runs.size(); ++index) {
        undo(index, -course.jumpBefore(index));
    }
    for (std::size_t index = strongest; index > 0; --index) {
        undo(index - 1, course.jumpBefore(index));
    }
    course.joinRuns();
}

}  // namespace tactus::sound
