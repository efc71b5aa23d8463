#include "io/table/clean_columns.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace tactus::io {
namespace {

/// A time of day that jumps by nearly a day has passed midnight.
void unwrapMidnight(std::vector<double>& clock) {
    constexpr double longestPause = 3600;
    double days = 0;
    double before = missing;
    for (double& time : clock) {
        if (std::abs(std::abs(time - before) - secondsPerDay) < longestPause) {
            days += time < before ? 1 : -1;
        }
        before = std::isnan(time) ? before : time;
        time += days * secondsPerDay;
    }
}

/// Seconds since 1970 would leave too few digits for the time of a contact.
void countFromEarliestDate(const TablePlan& plan, const std::set<std::size_t>& dates,
                           TableBody& body) {
    const auto firstDay = [&](std::size_t column) {
        return std::floor(plan.head.samples[column].numbers.front() / secondsPerDay);
    };
    const auto offset = [&](std::size_t column) {
        return (firstDay(column) - firstDay(*dates.begin())) * secondsPerDay;
    };
    double earliest = missing;
    for (const std::size_t column : dates) {
        for (const double time : body.columns[column]) {
            earliest = std::fmin(earliest, time + offset(column));
        }
    }
    constexpr double nanosecondsPerSecond = 1e9;
    for (const std::size_t column : dates) {
        const double origin = earliest - offset(column);
        for (double& time : body.columns[column]) {
            time = std::round((time - origin) * nanosecondsPerSecond) / nanosecondsPerSecond;
        }
    }
}

void cleanClocks(const TablePlan& plan, TableBody& body) {
    std::set<std::size_t> dates;
    for (std::size_t i = 0; i < plan.head.samples.size(); ++i) {
        const CellValue::Kind kind = plan.head.samples[i].kind;
        if (kind == CellValue::Kind::Date && !body.columns[i].empty()) {
            dates.insert(i);
        } else if (kind == CellValue::Kind::Clock) {
            unwrapMidnight(body.columns[i]);
        }
    }
    countFromEarliestDate(plan, dates, body);
}

void moveToBoxCentres(const ColumnGroup& group, TableBody& body) {
    for (std::size_t axis = 0; axis < group.boxSizes.size(); ++axis) {
        if (group.boxSizes[axis] != noColumn && group.values[axis] != noColumn) {
            std::vector<double>& corners = body.columns[group.values[axis]];
            std::ranges::transform(corners, body.columns[group.boxSizes[axis]], corners.begin(),
                                   [](double corner, double size) { return corner + (size / 2); });
        }
    }
}

/// Returns how many points were seen, but with too little confidence.
std::size_t markGaps(const TablePlan& plan, const ColumnGroup& group, TableBody& body) {
    const auto valuesOf = [&](std::size_t column) {
        return column == noColumn || body.columns[column].empty() ? nullptr
                                                                  : body.columns[column].data();
    };
    // A plane repeats y as z, and a line its only axis, so that one loop serves all.
    double* const x = valuesOf(group.values[group.values[0] == noColumn ? 1 : 0]);
    double* const y = group.values[1] == noColumn ? x : valuesOf(group.values[1]);
    double* const z = group.values.size() > 2 ? valuesOf(group.values[2]) : y;
    const double* const visibility = valuesOf(group.visibility);
    const double* const confidence = valuesOf(group.confidence);
    const bool zeroIsGap = plan.format->zeroIsGap;
    std::size_t doubted = 0;
    for (std::size_t row = 0; row < body.rows; ++row) {
        const bool isUnseen = !std::isfinite(x[row] + y[row] + z[row]) ||
                              (visibility != nullptr && visibility[row] == 0) ||
                              (zeroIsGap && x[row] == 0 && y[row] == 0 && z[row] == 0);
        if (isUnseen || (confidence != nullptr && confidence[row] < plan.minLikelihood)) {
            doubted += isUnseen ? 0 : 1;
            x[row] = y[row] = z[row] = missing;
        }
    }
    return doubted;
}

}  // namespace

void cleanColumns(const TablePlan& plan, TableBody& body) {
    cleanClocks(plan, body);
    for (const ColumnGroup& group : plan.groups) {
        moveToBoxCentres(group, body);
    }
    for (std::size_t i = 0; i < body.columns.size(); ++i) {
        if (plan.scales[i] != ColumnScale()) {
            std::ranges::transform(body.columns[i], body.columns[i].begin(), [&](double value) {
                return std::isfinite(plan.scales[i](value)) ? plan.scales[i](value) : missing;
            });
        }
    }
    std::size_t doubted = 0;
    for (const ColumnGroup& group : plan.groups) {
        doubted += group.values.size() > 1 ? markGaps(plan, group, body) : 0;
    }
    if (doubted > 0) {
        body.warnings.push_back(
            counted(doubted,
                    tr("%1 point with a likelihood below %2 became a gap (--min-likelihood)."),
                    tr("%1 points with a likelihood below %2 became gaps (--min-likelihood)."))
                .arg(plan.minLikelihood));
    }
}

}  // namespace tactus::io
