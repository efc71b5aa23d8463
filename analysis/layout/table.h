#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/layout/figure.h"

namespace tactus::layout {

/// Empty, a number (`missing` is empty too), a user's own text, or words of ours.
using Cell = std::variant<std::monostate, double, std::string, Text>;

struct Column {
    std::string id;  ///< the CSV header, as in the JSON document
    Text title;
    std::string unit;
    int decimals = -1;  ///< on screen; below 0 for four significant digits. CSV keeps them all.
};

struct Row {
    std::vector<Cell> cells;
    Key key;
};

/// The body of a table. A long one computes each cell when asked, since a window shows only a few.
class Rows {
public:
    using CellAt = std::function<Cell(std::size_t row, std::size_t column)>;
    using KeyAt = std::function<Key(std::size_t row)>;

    Rows() = default;
    Rows(std::initializer_list<Row> rows) : stored_(rows) {}
    /// The functions own what they read, and are called on any thread.
    Rows(std::size_t count, CellAt cellAt, KeyAt keyAt);

    void add(Row row) { stored_.push_back(std::move(row)); }

    [[nodiscard]] std::size_t size() const { return computed_ + stored_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    /// Empty beyond the end of a short row.
    [[nodiscard]] Cell cell(std::size_t row, std::size_t column) const;
    [[nodiscard]] Key key(std::size_t row) const;
    /// The first row with this key. No row has the empty key.
    [[nodiscard]] std::optional<std::size_t> find(const Key& wanted) const;

private:
    std::size_t computed_ = 0;  ///< rows, which come before the stored ones
    CellAt cellAt_;
    KeyAt keyAt_;
    std::vector<Row> stored_;
};

struct Table {
    std::string id;
    Text title;
    std::vector<Column> columns;
    Rows rows;

    /// A cell as people read it. A value that the data cannot give is a dash.
    [[nodiscard]] Text textAt(std::size_t row, std::size_t column) const;
    [[nodiscard]] Row rowAt(std::size_t row) const;
};

}  // namespace tactus::layout
