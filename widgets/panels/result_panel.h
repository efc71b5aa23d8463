#pragma once

#include <QWidget>

#include "widgets/figure/shared_view.h"

class QLabel;
class QTabBar;
class QTableView;
class QToolBar;

namespace tactus::widgets {

class TableModel;

/// The answer in one sentence, its notes, the corrections on offer, and the tables.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(SharedView& view, QWidget* parent = nullptr);

    /// The open table in the order shown. With `selectionOnly`, and several rows selected, those.
    [[nodiscard]] layout::Table shownTable(bool selectionOnly) const;
    /// Selects the next or the previous row of the open table that can be selected.
    void stepSelection(int direction);
    /// The layout's actions for the selection.
    [[nodiscard]] QList<QAction*> corrections() const;

private:
    void showResult();
    void showTable();
    void showSelection();
    void showActions();
    void enableCorrections(bool enabled);
    void trigger(const layout::Action& action);

    SharedView& view_;
    QLabel* answer_;
    QLabel* notes_;
    QTabBar* tabs_;
    QToolBar* actions_;
    QTableView* table_;
    TableModel* model_;
    QStringList sizedHeadings_;
    bool isUpdating_ = false;
};

}  // namespace tactus::widgets
