#pragma once

#include <functional>
#include <memory>
#include <numeric>
#include <vector>

#include "analysis/layout/table.h"

namespace tactus::app {

/// The columns of a table that has a row for each item of a result, each with the way to fill its
/// cell. Cells are filled only when they are read, so those ways may refer to nothing but the
/// result.
template <class Item>
class Columns {
public:
    using CellOf = std::function<layout::Cell(const Item&)>;

    /// The table keeps `result` alive.
    explicit Columns(std::shared_ptr<const void> result) : result_(std::move(result)) {}

    void add(layout::Column column, CellOf cellOf) {
        columns_.push_back(std::move(column));
        cells_.push_back(std::move(cellOf));
    }

    /// A value, and its standard deviation under "±".
    template <class EstimateOf>
    void addMeasured(layout::Column column, const std::string& sigmaId, EstimateOf estimateOf) {
        const int decimals = column.decimals < 0 ? -1 : column.decimals + 1;
        add(std::move(column),
            [=](const Item& item) { return std::invoke(estimateOf, item).value; });
        add({.id = sigmaId, .title = Text::verbatim("±"), .decimals = decimals},
            [=](const Item& item) { return std::invoke(estimateOf, item).sigma; });
    }

    /// `items` is a part of the result. `keyOf` gets an index into it.
    [[nodiscard]] layout::Table tableOf(
        std::string id, Text title, const std::vector<Item>& items,
        const layout::Rows::KeyAt& keyOf = [](std::size_t) { return layout::Key(); },
        const std::function<bool(const Item&)>& isListed = {}) const {
        auto listed = std::make_shared<std::vector<std::size_t>>(items.size());
        std::iota(listed->begin(), listed->end(), 0);
        if (isListed) {
            std::erase_if(*listed, [&](std::size_t index) { return !isListed(items[index]); });
        }
        const std::shared_ptr<const std::vector<Item>> kept(result_, &items);
        return {.id = std::move(id),
                .title = std::move(title),
                .columns = columns_,
                .rows = layout::Rows(
                    listed->size(),
                    [cells = cells_, kept, listed](std::size_t row, std::size_t column) {
                        return cells[column]((*kept)[(*listed)[row]]);
                    },
                    [keyOf, kept, listed](std::size_t row) { return keyOf((*listed)[row]); })};
    }

private:
    std::shared_ptr<const void> result_;
    std::vector<layout::Column> columns_;
    std::vector<CellOf> cells_;
};

}  // namespace tactus::app
