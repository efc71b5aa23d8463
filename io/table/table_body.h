#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "io/table/table_plan.h"

namespace tactus::io {

/// The rows of a table, in the order of the file.
struct TableBody {
    /// Lines that hold no row, between two that do.
    struct Pause {
        std::size_t row = 0;  ///< the first after it
        std::size_t lines = 0;
        std::string heading;  ///< the name that its last heading gives
    };

    std::size_t rows = 0;
    std::vector<std::vector<double>> columns;  ///< empty for those that the plan does not need
    std::vector<std::uint32_t> labels;         ///< each row's place in `labelNames`, or empty
    std::vector<std::string> labelNames;
    std::vector<Pause> pauses;
    std::size_t firstLine = 0;
    std::vector<Text> warnings;

    [[nodiscard]] std::size_t lineOf(std::size_t row) const;
};

/// Parses pieces of the text in parallel, straight into their columns. No more than one piece a
/// thread is in memory. Throws InputError.
TableBody readBody(const TablePlan& plan, const TableText& text,
                   const std::vector<std::size_t>& labelColumns, const Progress& progress);

/// The name in a line such as "# hip" or "Label : hip"; else empty.
std::string nameInHeading(std::string_view line);

}  // namespace tactus::io
