#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "io/table/table_body.h"

namespace tactus::io {

using RowNumbers = std::vector<std::uint32_t>;

/// Puts rows in the order of their times, and counts what it has to leave out.
class RowSorter {
public:
    /// With `listsDetections` any order is expected, and the first of two rows for one time wins.
    RowSorter(const TableBody& body, const TableText& text, bool listsDetections)
        : body_(body), text_(text), listsDetections_(listsDetections) {}

    /// Those of `rows` that have a time, strictly rising. Throws AmbiguousInput if the clock
    /// starts again, or if two rows give different values for one time.
    RowNumbers sorted(RowNumbers rows, std::span<const double> clock,
                      const std::vector<std::span<const double>>& values);

    [[nodiscard]] std::vector<Text> warnings() const;

private:
    [[nodiscard]] RowNumbers withoutRepeats(const RowNumbers& byTime, const RowNumbers& inFile);
    void refuseRestart(const RowNumbers& byTime) const;
    [[nodiscard]] bool isEmptyRow(std::uint32_t row) const;
    [[nodiscard]] bool areAlike(std::uint32_t row, std::uint32_t other) const;

    const TableBody& body_;
    const TableText& text_;
    bool listsDetections_;
    std::span<const double> clock_;
    std::vector<std::span<const double>> values_;

    std::size_t timeless_ = 0;
    std::size_t repeated_ = 0;
    std::size_t rivals_ = 0;
    std::size_t stepsBack_ = 0;
};

}  // namespace tactus::io
