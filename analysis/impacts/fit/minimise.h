#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/core/series.h"

namespace tactus::impacts::fit {

/// Where a smooth, cheap function is least: a coarse grid, then parabolas through the best points.
/// As in Brent's method, the bracket is halved instead when a parabola points outside it.
template <class Function>
double argumentOfLeast(const Function& function, Range range, int refinements) {
    struct Point {
        double x;
        double y;
    };
    constexpr int cells = 4;
    constexpr double tolerance = 1e-7;  // of the range
    const auto at = [&](double x) { return Point{x, function(x)}; };
    const double cell = range.length() / cells;
    std::array<Point, cells + 1> grid{};
    for (int i = 0; i <= cells; ++i) {
        grid[i] = at(range.from + (i * cell));
    }
    const auto lowest = std::ranges::min_element(grid, {}, &Point::y);
    const auto centre = std::clamp(lowest, grid.begin() + 1, grid.end() - 2);
    Point best = *lowest;
    Range bracket{std::max(range.from, best.x - cell), std::min(range.to, best.x + cell)};
    std::array<Point, 3> points{centre[-1], centre[0], centre[1]};
    for (int round = 0; round < refinements; ++round) {
        const auto [a, b, c] = points;
        const double slope = (b.y - a.y) / (b.x - a.x);
        const double curvature = ((c.y - b.y) / (c.x - b.x) - slope) / (c.x - a.x);
        double x = (a.x + b.x - slope / curvature) / 2;
        if (!(curvature > 0) || !bracket.contains(x)) {
            x = (best.x +
                 (best.x - bracket.from > bracket.to - best.x ? bracket.from : bracket.to)) /
                2;
        }
        if (std::abs(x - best.x) < tolerance * range.length()) {
            break;
        }
        Point next = at(x);
        *std::ranges::max_element(points, {}, &Point::y) = next;
        if (next.y < best.y) {
            std::swap(next, best);
        }
        (next.x < best.x ? bracket.from : bracket.to) = next.x;
    }
    return best.x;
}

}  // namespace tactus::impacts::fit
