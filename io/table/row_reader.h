#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/table/table_plan.h"

namespace tactus::io {

/// Reads lines of a planned table into columns that the caller owns. One thread at a time;
/// copies write to the same columns.
class RowReader {
public:
    enum class LineKind : char {
        Row,
        ShortRow,  ///< it ends before the last column that is read, and the rest are gaps
        Skipped,   ///< empty, or a comment
    };

    /// `labels` are the columns that together say whose row it is.
    RowReader(const TablePlan& plan, const TableText& text, std::vector<std::size_t> labels);

    /// The columns that the plan needs, in rising order.
    [[nodiscard]] std::vector<std::size_t> columnsRead() const;
    /// Each of them needs a place before the first line is read.
    void storeColumnAt(std::size_t column, double* values) { slots_[column].values = values; }

    /// The quick way for a row of plain numbers, at the start of text that ends with a line
    /// break. Removes the line, or returns false and leaves it to read().
    bool readPlain(std::string_view& text, std::size_t row) const;

    /// Any line. Throws InputError.
    LineKind read(std::string_view line, std::size_t lineNumber, std::size_t row);
    /// Of the row that read() read last.
    [[nodiscard]] const std::string& label() const { return label_; }

    /// Whether a last line that has no line break was cut off while it was being written.
    [[nodiscard]] bool isUnfinished(std::string_view line);

private:
    struct Slot {
        bool isRead = false;
        bool isClock = false;
        char plainMark = '.';
        CellStyle style;
        double* values = nullptr;
    };

    [[nodiscard]] double valueOf(std::size_t column, std::size_t lineNumber) const;
    void checkLength(std::size_t lineNumber) const;
    [[nodiscard]] bool isHeading() const;

    const TablePlan& plan_;
    const TableText& text_;
    std::vector<std::size_t> labels_;
    std::vector<Slot> slots_;  ///< one for each column
    std::size_t needed_ = 0;   ///< cells up to the last that is read
    std::vector<std::string_view> cells_;
    std::string label_;
};

}  // namespace tactus::io
