#include "analysis/impacts/restore/median_filter.h"

#include <algorithm>
#include <cmath>

#include "analysis/impacts/jitter.h"

namespace tactus::impacts {
namespace {

// A longer plateau is a rest. This one comes from a median of 15.
constexpr std::size_t longestPlateau = 8;
// Rounding flattens a gentle turn too. Beside a telling one the steps are this many last digits.
constexpr double tellingDigits = 5;
// Noise has turns of every shape. Beside a telling one the steps are this many times as large.
constexpr double tellingSigmas = 10;
constexpr double flatShare = 0.7;
constexpr std::size_t fewestPlateaus = 2;
// A plateau that is no deeper than the noise has done no harm.
constexpr double harmfulSigmas = 8;
constexpr std::size_t turnProbes = 8192;

struct Turn {
    Rows rows;
    double slope;  ///< the longer of the steps into and out of it
};

/// The local extremes of one coordinate among its first rows.
std::vector<Turn> turnsOf(const Series& values, std::size_t rows) {
    std::vector<Turn> turns;
    for (std::size_t first = 1, end = 2; end < rows; first = end++) {
        while (end + 1 < rows && values[end] == values[first]) {
            ++end;
        }
        const double before = values[first - 1] - values[first];
        const double after = values[end] - values[first];
        if (before * after > 0 && end - first <= longestPlateau) {
            turns.push_back({{first, end}, std::max(std::abs(before), std::abs(after))});
        }
    }
    return turns;
}

bool isMedianFiltered(const Track& track, double jitter) {
    const double telling = std::max(tellingDigits * resolutionOf(track), tellingSigmas * jitter);
    std::size_t flat = 0;
    std::size_t count = 0;
    for (const Series& axis : track.axes) {
        for (const Turn& turn : turnsOf(axis, std::min(track.size(), turnProbes))) {
            count += turn.slope > telling ? 1 : 0;
            flat += turn.slope > telling && turn.rows.size() > 1 ? 1 : 0;
        }
    }
    return flat >= fewestPlateaus && flat > flatShare * count;
}

}  // namespace

std::vector<std::size_t> rowsClippedByMedian(const Track& track) {
    std::vector<std::size_t> rows;
    const double jitter = jitterOf(track);
    if (!isMedianFiltered(track, jitter)) {
        return rows;
    }
    for (const Series& axis : track.axes) {
        for (const auto& [plateau, slope] : turnsOf(axis, track.size())) {
            if (plateau.size() > 1 && slope * plateau.size() > harmfulSigmas * jitter) {
                for (std::size_t row = plateau.first; row < plateau.end; ++row) {
                    rows.push_back(row);
                }
            }
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

}  // namespace tactus::impacts
