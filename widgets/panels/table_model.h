#pragma once

#include <QAbstractTableModel>
#include <memory>

#include "widgets/plot/canvas.h"
#include "widgets/plot/presentation.h"

namespace tactus::widgets {

/// One table of a presentation, sortable without copying it.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Null shows nothing. Rows with a key in `related` are tinted.
    void setTable(std::shared_ptr<const layout::Table> table, Keys related);
    [[nodiscard]] const layout::Table* table() const { return table_.get(); }
    [[nodiscard]] layout::Row rowAt(int row) const { return table_->rowAt(order_[row]); }
    [[nodiscard]] layout::Key keyAt(int row) const { return table_->rows.key(order_[row]); }
    /// -1 when no row has the key.
    [[nodiscard]] int rowOf(const layout::Key& key) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    /// A negative column gives the analysis's own order.
    void sort(int column, Qt::SortOrder direction) override;

private:
    void putInOrder();

    std::shared_ptr<const layout::Table> table_;
    Keys related_;
    std::vector<std::size_t> order_;
    std::vector<Qt::Alignment> alignments_;
    int sortColumn_ = -1;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

}  // namespace tactus::widgets
