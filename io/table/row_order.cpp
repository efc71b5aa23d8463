#include "io/table/row_order.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tactus::io {
namespace {

/// Shuffled rows rise for two rows on average; a recording does so for longer than this.
constexpr std::size_t shortestRecording = 5;

Text restartCause(double from, double to) {
    return tr("The clock starts again here, going from %1 to %2. Put each recording in a file of "
              "its own, or name a column that tells tracks apart with --columns.")
        .arg(from, 9)
        .arg(to, 9);
}

}  // namespace

bool RowSorter::isEmptyRow(std::uint32_t row) const {
    return std::ranges::all_of(values_, [&](auto column) { return std::isnan(column[row]); });
}

bool RowSorter::areAlike(std::uint32_t row, std::uint32_t other) const {
    return std::ranges::all_of(values_, [&](auto column) {
        return column[row] == column[other] ||
               (std::isnan(column[row]) && std::isnan(column[other]));
    });
}

RowNumbers RowSorter::withoutRepeats(const RowNumbers& byTime, const RowNumbers& inFile) {
    RowNumbers kept;
    kept.reserve(byTime.size());
    std::optional<std::pair<std::uint32_t, std::uint32_t>> clash;
    for (const std::uint32_t row : byTime) {
        if (kept.empty() || clock_[row] != clock_[kept.back()]) {
            kept.push_back(row);
        } else if (areAlike(row, kept.back()) || isEmptyRow(row)) {
            ++repeated_;
        } else if (isEmptyRow(kept.back())) {
            ++repeated_;
            kept.back() = row;
        } else if (listsDetections_) {
            ++rivals_;
        } else if (!clash || row < clash->first) {
            clash = {row, kept.back()};
        }
    }
    if (!clash) {
        return kept;
    }
    const auto [row, earlier] = *clash;
    const std::uint32_t before = *(std::ranges::lower_bound(inFile, row) - 1);
    throw text_.errorAt<AmbiguousInput>(
        body_.lineOf(row),
        clock_[before] > clock_[row]
            ? restartCause(clock_[before], clock_[row])
            : tr("This row has the time of line %1, but other values. With --columns, name a "
                 "column that tells tracks apart, or leave out a clock that is too coarse and "
                 "give --fps.")
                  .arg(body_.lineOf(earlier)));
}

/// Two recordings whose times never coincide would be woven into one by sorting. They show as
/// long runs of rows that take turns in the sorted order.
void RowSorter::refuseRestart(const RowNumbers& byTime) const {
    RowNumbers inFile = byTime;
    std::ranges::sort(inFile);
    std::size_t falls = 0;
    for (std::size_t i = 1; i < inFile.size(); ++i) {
        falls += clock_[inFile[i]] < clock_[inFile[i - 1]] ? 1 : 0;
    }
    const double direction = 2 * falls > inFile.size() ? -1 : 1;
    const auto time = [&](std::size_t i) { return direction * clock_[inFile[i]]; };
    std::vector<std::size_t> runs{0};
    for (std::size_t i = 1; i < inFile.size(); ++i) {
        if (time(i) < time(i - 1)) {
            runs.push_back(i);
        }
    }
    if (inFile.size() < shortestRecording * runs.size()) {
        return;
    }
    runs.push_back(inFile.size());
    const auto rowsInside = [&](std::size_t run, std::size_t other) {
        std::size_t inside = 0;
        for (std::size_t i = runs[run]; i < runs[run + 1]; ++i) {
            inside += time(i) > time(runs[other]) && time(i) < time(runs[other + 1] - 1) ? 1 : 0;
        }
        return inside;
    };
    for (std::size_t run = 1; run + 1 < runs.size(); ++run) {
        if (std::min(rowsInside(run, run - 1), rowsInside(run - 1, run)) >= shortestRecording - 2) {
            const std::uint32_t row = inFile[runs[run]];
            throw text_.errorAt<AmbiguousInput>(
                body_.lineOf(row), restartCause(clock_[inFile[runs[run] - 1]], clock_[row]));
        }
    }
}

RowNumbers RowSorter::sorted(RowNumbers rows, std::span<const double> clock,
                             const std::vector<std::span<const double>>& values) {
    clock_ = clock;
    values_ = values;
    std::erase_if(rows, [&](std::uint32_t row) {
        timeless_ += std::isnan(clock[row]) && !isEmptyRow(row) ? 1 : 0;
        return std::isnan(clock[row]);
    });
    const auto timeOf = [&](std::uint32_t row) { return clock[row]; };
    if (std::ranges::is_sorted(rows, {}, timeOf)) {
        return withoutRepeats(rows, rows);
    }
    RowNumbers byTime = rows;
    std::ranges::stable_sort(byTime, {}, timeOf);
    byTime = withoutRepeats(byTime, rows);
    if (!listsDetections_) {
        refuseRestart(byTime);
        for (std::size_t i = 1; i < byTime.size(); ++i) {
            stepsBack_ += byTime[i] < byTime[i - 1] ? 1 : 0;
        }
    }
    return byTime;
}

std::vector<Text> RowSorter::warnings() const {
    std::vector<Text> warnings;
    const auto warn = [&](std::size_t count, const Text& one, const Text& many) {
        if (count > 0) {
            warnings.push_back(counted(count, one, many));
        }
    };
    warn(timeless_, tr("%1 row without a time was dropped."),
         tr("%1 rows without a time were dropped."));
    warn(repeated_, tr("%1 repeated row was dropped."), tr("%1 repeated rows were dropped."));
    warn(rivals_, tr("%1 row was dropped because its track has another for the same frame."),
         tr("%1 rows were dropped because their tracks have others for the same frames."));
    warn(stepsBack_, tr("%1 row was out of time order and was sorted in."),
         tr("%1 rows were out of time order and were sorted in."));
    return warnings;
}

}  // namespace tactus::io
