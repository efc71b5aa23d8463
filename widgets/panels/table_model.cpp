#include "widgets/panels/table_model.h"

#include <algorithm>
#include <numeric>

#include "analysis/layout/cells.h"
#include "widgets/language.h"
#include "widgets/plain_text.h"

namespace tactus::widgets {

void TableModel::setTable(std::shared_ptr<const layout::Table> table, Keys related) {
    beginResetModel();
    table_ = std::move(table);
    related_ = std::move(related);
    alignments_.clear();
    for (int column = 0; column < columnCount(); ++column) {
        alignments_.push_back(
            (layout::isNumeric(*table_, column) ? Qt::AlignRight : Qt::AlignLeft) |
            Qt::AlignVCenter);
    }
    putInOrder();
    endResetModel();
}

int TableModel::rowOf(const layout::Key& key) const {
    const auto row = table_ ? table_->rows.find(key) : std::nullopt;
    return row ? static_cast<int>(std::ranges::find(order_, *row) - order_.begin()) : -1;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !table_ ? 0 : static_cast<int>(table_->columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const auto text = [&] { return shown(table_->textAt(order_[index.row()], index.column())); };
    constexpr qsizetype longestWithoutTip = 24;
    switch (role) {
        case Qt::DisplayRole:
            return text();
        case Qt::ToolTipRole:
            return text().size() > longestWithoutTip ? plainToolTip(text()) : QVariant();
        case Qt::TextAlignmentRole:
            return alignments_[index.column()].toInt();
        case Qt::BackgroundRole:
            return related_.contains(keyAt(index.row()))
                       ? withAlpha(Theme::current().colour(layout::Colour::Orange), 0.2)
                       : QVariant();
        default:
            return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= columnCount()) {
        return {};
    }
    const layout::Column& column = table_->columns[section];
    if (role == Qt::TextAlignmentRole) {
        return alignments_[section].toInt();
    }
    return role == Qt::DisplayRole ? shown(layout::withUnit(column.title, column.unit))
                                   : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder direction) {
    beginResetModel();
    sortColumn_ = column;
    direction_ = direction;
    putInOrder();
    endResetModel();
}

void TableModel::putInOrder() {
    order_.resize(table_ ? table_->rows.size() : 0);
    std::iota(order_.begin(), order_.end(), 0);
    if (sortColumn_ < 0 || sortColumn_ >= columnCount()) {
        return;
    }
    std::vector<std::pair<double, QString>> values;
    for (const std::size_t row : order_) {
        const layout::Cell cell = table_->rows.cell(row, sortColumn_);
        const auto* number = std::get_if<double>(&cell);
        // Cells without a number go last, whichever way the numbers run.
        const double last = direction_ == Qt::AscendingOrder ? Range().to : Range().from;
        values.emplace_back(
            number && !std::isnan(*number) ? *number : last,
            number ? QString() : shown(table_->textAt(row, sortColumn_)).toCaseFolded());
    }
    std::ranges::stable_sort(order_, [&](std::size_t a, std::size_t b) {
        return direction_ == Qt::AscendingOrder ? values[a] < values[b] : values[b] < values[a];
    });
}

}  // namespace tactus::widgets
