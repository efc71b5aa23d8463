#include "analysis/sound/rhythm/trellis.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "analysis/core/statistics.h"
#include "analysis/sound/clock.h"
#include "analysis/sound/rhythm/path_search.h"
#include "analysis/sound/rhythm/rises.h"

namespace tactus::sound {
namespace {

/// A strip holds the lags this many frames to either side, and is judged against more.
constexpr Eigen::Index stripFrames = 40;
constexpr Eigen::Index nullFrames = 128;
/// κ: between shared and unrelated sound r differs by 0.3 or more, and its variance is 0.015.
constexpr float tilt = 20;
/// The log odds from which a window counts as matched.
constexpr float matchedEvidence = 1.5;
/// A tick that falls otherwise among the frames still reaches this share of the best correlation.
constexpr float repeatShare = 0.7F;
/// The share of searches in which chance may give a course.
constexpr double falseAlarmRate = 0.02;

/// The most that any stretch of windows gains at one lag, give or take a frame, and its row.
std::pair<float, Eigen::Index> bestGainIn(const Eigen::ArrayXXf& evidence) {
    const Eigen::Index rows = evidence.rows() - 2;
    Eigen::ArrayXf running = Eigen::ArrayXf::Zero(rows);
    Eigen::ArrayXf best = running;
    for (const auto& column : evidence.colwise()) {
        running = (running + column.head(rows).max(column.segment(1, rows)).max(column.tail(rows)))
                      .max(0);
        best = best.max(running);
    }
    Eigen::Index row = 0;
    const float gain = best.maxCoeff(&row);
    return {gain, row + 1};
}

/// The least distance between the peaks that are nearly the highest, or 0 if there is only one.
Eigen::Index periodOf(const Eigen::ArrayXf& correlations) {
    const float nearlyBest = repeatShare * correlations.maxCoeff();
    std::vector<double> distances;
    for (Eigen::Index lag = 1, last = 0; lag + 1 < correlations.size(); ++lag) {
        if (correlations[lag] >
            std::max({nearlyBest, correlations[lag - 1], correlations[lag + 1]})) {
            distances.push_back(last > 0 ? static_cast<double>(lag - last) : missing);
            last = lag;
        }
    }
    return distances.size() > 1 ? std::lround(quantile(distances, 0)) : 0;
}

/// What repeats, as a recorder's own ticks do, cannot fix an offset against what does not.
void dropRunsThatOnlyRepeat(std::vector<Course>& pieces) {
    const auto onlyRepeats = [](const Run& run) {
        std::vector<double> periods;
        std::ranges::transform(run.windows, std::back_inserter(periods), &MatchedWindow::period);
        const double period = median(periods);
        return period > 0 && periods.size() > 1 &&
               4 * std::ranges::count_if(periods, [&](double own) {
                   return std::abs(own - period) < 2;
               }) > 3 * std::ssize(periods);
    };
    const bool hasUnique = std::ranges::any_of(pieces, [&](const Course& piece) {
        return std::ranges::any_of(piece.runs, [&](const Run& run) {
            return std::ranges::count(run.windows, 0, &MatchedWindow::period) >
                   std::max(1L, std::ssize(run.windows) / 2);
        });
    });
    for (Course& piece : pieces) {
        std::erase_if(piece.runs, [&](const Run& run) {
            const bool drops = hasUnique && onlyRepeats(run);
            piece.evidence -= drops ? run.evidence() : 0;
            return drops;
        });
    }
}

/// The likeliest of the `pieces` that b holds in the same order as a, joined.
Course inOrder(const std::vector<Course>& pieces, std::vector<Run>& strays) {
    const auto timeInB = [](const MatchedWindow& window) { return window.time + window.lag; };
    std::vector<double> best(pieces.size());
    std::vector<std::ptrdiff_t> previous(pieces.size(), -1);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            // The windows beside a cut may hold both its sides.
            if (best[k] > best[i] && timeInB(pieces[k].runs.back().windows.back()) <
                                         timeInB(pieces[i].runs[0].windows[0]) + windowSeconds) {
                best[i] = best[k];
                previous[i] = static_cast<std::ptrdiff_t>(k);
            }
        }
        best[i] += pieces[i].evidence;
    }
    Course course;
    std::ptrdiff_t kept = std::ranges::max_element(best) - best.begin();
    for (std::ptrdiff_t i = std::ssize(pieces) - 1; i >= 0; --i) {
        std::vector<Run>& runs = i == kept ? course.runs : strays;
        runs.insert(runs.begin(), pieces[i].runs.begin(), pieces[i].runs.end());
        if (i == kept) {
            course.evidence += pieces[i].evidence;
            kept = previous[i];
        }
    }
    return course;
}

}  // namespace

double searchCost(const Recording& b) {
    return std::log(static_cast<double>(b.frames()) / falseAlarmRate);
}

Trellis::Trellis(const Recording& a, const Recording& b, double pace)
    : a_(a), b_(b), pace_(pace), tiles_(((a.frames() - 1) / probeFrames) + 1) {}

Trellis::Strip Trellis::stripOf(Eigen::Index tile, Eigen::Index lag) const {
    const Eigen::Index windows =
        std::min(tileWindows, std::ssize(a_.salience) - (tile * tileWindows));
    const Eigen::Index first = tile * probeFrames;
    const Eigen::Index lags = (2 * nullFrames) + 1;
    const BandFrames inA = risesOf(a_, static_cast<double>(first), windows * windowFrames);
    const BandFrames inB = risesOf(b_, pace_ * static_cast<double>(first + lag - nullFrames),
                                   inA.cols() + lags, pace_);
    Eigen::ArrayXd sums(inB.cols() + 1);
    sums << 0, inB.square().colwise().sum().transpose().cast<double>();
    std::partial_sum(sums.begin(), sums.end(), sums.begin());

    Strip strip{lag, Eigen::ArrayXXf((2 * stripFrames) + 1, windows), Eigen::ArrayXf(windows),
                std::vector<Eigen::Index>(windows)};
    for (Eigen::Index window = 0; window < windows; ++window) {
        const Eigen::Index start = window * windowFrames;
        const Eigen::Map<const Eigen::VectorXf> own(&inA(0, start), bandCount * windowFrames);
        const Eigen::Map<const Eigen::MatrixXf, 0, Eigen::OuterStride<>> others(
            &inB(0, start), own.size(), lags, Eigen::OuterStride(bandCount));
        const Eigen::ArrayXf energies =
            (sums.segment(start + windowFrames, lags) - sums.segment(start, lags)).cast<float>();
        // Part of the mean energy is added, so that near silence in b matches nothing.
        const Eigen::ArrayXf correlations =
            (others.transpose() * own).array() *
            ((own.squaredNorm() * (energies + (energies.mean() / 4))) + 1e-9F).rsqrt();
        const Eigen::ArrayXf odds =
            (tilt * a_.salience[(tile * tileWindows) + window] * correlations).exp();
        strip.odds.col(window) = odds.segment(nullFrames - stripFrames, strip.odds.rows());
        strip.chance[window] = odds.mean();
        strip.periods[window] = periodOf(correlations);
    }
    return strip;
}

Eigen::ArrayXXf Trellis::evidenceOf(Eigen::Index tile, const Strip& strip) const {
    Eigen::ArrayXf chance = Eigen::ArrayXf::Zero(strip.chance.size());
    for (const Strip& one : tiles_[tile]) {
        chance += one.chance / static_cast<float>(tiles_[tile].size());
    }
    // Half of the time, a sound is taken to be one that only a hears.
    return ((1 + (strip.odds.rowwise() / chance.transpose())) / 2).log();
}

Eigen::Index Trellis::lagOf(const Match& match) const {
    return std::lround((((match.time + match.lag) / pace_) - match.time) * frameRate);
}

MatchedWindow Trellis::windowAt(Eigen::Index window, Eigen::Index lag, double evidence) const {
    const double time = middleOfWindow(window);
    const auto strip =
        std::ranges::min_element(tiles_[window / tileWindows], {},
                                 [&](const Strip& one) { return std::abs(one.lag - lag); });
    return {time, (pace_ * (time + (static_cast<double>(lag) / frameRate))) - time, evidence,
            strip->periods[window % tileWindows]};
}

bool Trellis::holds(Eigen::Index tile, Eigen::Index lag) const {
    return std::ranges::any_of(tiles_[tile], [&](const Strip& strip) {
        return std::abs(strip.lag - lag) <= stripFrames - shiftFrames;
    });
}

std::optional<Eigen::Index> Trellis::tryLag(Eigen::Index tile, Eigen::Index lag) {
    const auto [gain, row] =
        bestGainIn(evidenceOf(tile, tiles_[tile].emplace_back(stripOf(tile, lag))));
    return gain > searchCost(b_) ? std::optional(lag + row - stripFrames) : std::nullopt;
}

bool Trellis::follow(const Match& match, const Progress& progress) {
    const auto start = static_cast<Eigen::Index>(match.time / probeSeconds);
    if (holds(start, lagOf(match))) {
        return false;
    }
    const bool promises = tryLag(start, lagOf(match)) || match.standsOut();
    for (const int direction : {-1, 1}) {
        Eigen::Index lag = lagOf(match);
        double loss = 0;
        for (Eigen::Index tile = start + direction;
             promises && tile >= 0 && tile < std::ssize(tiles_) && !holds(tile, lag);
             tile += direction) {
            progress.check();
            const double from = static_cast<double>(tile) * probeSeconds;
            const double fromInB = pace_ * (from + (static_cast<double>(lag) / frameRate));
            if (loss > 2 * searchCost(b_) ||
                !Range{-probeSeconds, b_.duration()}.contains(fromInB)) {
                break;
            }
            const std::optional<Eigen::Index> fitting = tryLag(tile, lag);
            lag = fitting.value_or(lag);
            loss =
                fitting ? 0 : loss + (std::numbers::ln2 * a_.soundsIn({from, from + probeSeconds}));
        }
    }
    return true;
}

std::vector<Course> Trellis::bestPieces(bool restarts, const Progress& progress) const {
    PathSearch search(searchCost(b_), restarts);
    for (Eigen::Index tile = 0; tile < std::ssize(tiles_); ++tile) {
        progress.check();
        std::vector<std::vector<State>> windows(tileWindows);
        for (const Strip& strip : tiles_[tile]) {
            const Eigen::ArrayXXf evidence = evidenceOf(tile, strip);
            for (Eigen::Index cell = 0; cell < evidence.size(); ++cell) {
                windows[cell / evidence.rows()].push_back(
                    {strip.lag + (cell % evidence.rows()) - stripFrames, evidence(cell), -1});
            }
        }
        for (std::vector<State>& states : windows) {
            if (tiles_[tile].size() > 1) {
                std::ranges::stable_sort(states, {}, &State::lag);
            }
            search.add(std::move(states));
        }
    }
    const std::vector<const State*> path = search.path();
    std::vector<Course> pieces;
    bool moved = false;
    for (Eigen::Index window = 0; window < std::ssize(path); ++window) {
        const State* state = path[window];
        if (state == nullptr) {
            continue;
        }
        if (state->previous < 0) {
            pieces.push_back({.evidence = -searchCost(b_)});
        } else {
            const Eigen::Index move = std::abs(state->lag - path[window - 1]->lag);
            moved = moved || move > 1;
            pieces.back().evidence -= costOfMove(move);
        }
        pieces.back().evidence += state->evidence;
        if (state->evidence > matchedEvidence) {
            if (std::exchange(moved, false) || pieces.back().runs.empty()) {
                pieces.back().runs.emplace_back();
            }
            pieces.back().runs.back().windows.push_back(
                windowAt(window, state->lag, state->evidence));
        }
    }
    dropRunsThatOnlyRepeat(pieces);
    std::erase_if(pieces, [](const Course& piece) { return piece.runs.empty(); });
    return pieces;
}

Course Trellis::bestCourse(std::vector<Run>& strays, const Progress& progress) const {
    Course course = inOrder(bestPieces(true, progress), strays);
    if (!strays.empty()) {
        // Where sound repeats, the pieces that keep their order may be worse than no jump at all.
        const std::vector<Course> whole = bestPieces(false, progress);
        course = !whole.empty() && whole[0].evidence > course.evidence ? whole[0] : course;
    }
    course.pace = pace_;
    course.joinRuns();
    return course;
}

Course Trellis::straightCourse(const Match& match) const {
    std::vector<MatchedWindow> windows;
    for (Eigen::Index tile = 0; tile < std::ssize(tiles_); ++tile) {
        const auto strip = std::ranges::find_if(tiles_[tile], [&](const Strip& one) {
            return std::abs(one.lag - lagOf(match)) <= stripFrames;
        });
        if (strip == tiles_[tile].end()) {
            continue;
        }
        const Eigen::ArrayXf evidence =
            evidenceOf(tile, *strip).row(lagOf(match) - strip->lag + stripFrames);
        for (Eigen::Index k = 0; k < evidence.size(); ++k) {
            windows.push_back(windowAt((tile * tileWindows) + k, lagOf(match), evidence[k]));
        }
    }
    const double best = std::ranges::max(windows, {}, &MatchedWindow::evidence).evidence;
    std::erase_if(windows, [&](const MatchedWindow& window) {
        return window.evidence < std::min<double>(best, matchedEvidence);
    });
    return {pace_, {{windows}}};
}

}  // namespace tactus::sound
