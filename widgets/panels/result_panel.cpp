#include "widgets/panels/result_panel.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QToolBar>
#include <QVBoxLayout>

#include "widgets/language.h"
#include "widgets/panels/table_model.h"
#include "widgets/plain_text.h"
#include "widgets/tabs.h"

namespace tactus::widgets {
namespace {

/// Notes beyond these many get a tab of their own, so that they never crowd out the table.
constexpr std::size_t mostNotesAbove = 2;

std::shared_ptr<const layout::Table> notesAsTable(const std::vector<Text>& notes) {
    layout::Table table{
        .id = "notes", .title = tr("Notes"), .columns = {{.id = "note", .title = tr("Note")}}};
    for (const Text& note : notes) {
        table.rows.add({.cells = {note}});
    }
    return std::make_shared<layout::Table>(std::move(table));
}

void setUp(QTableView& table) {
    constexpr int rowsMeasured = 30;
    constexpr int widestColumn = 1280;
    table.setObjectName("table");
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setAlternatingRowColors(true);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setFrameShape(QFrame::NoFrame);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 6);
    QHeaderView& header = *table.horizontalHeader();
    header.setHighlightSections(false);
    header.setResizeContentsPrecision(rowsMeasured);
    header.setMaximumSectionSize(widestColumn);
    header.setSortIndicatorClearable(true);
    header.setSortIndicator(-1, Qt::AscendingOrder);
    table.setSortingEnabled(true);
}

}  // namespace

ResultPanel::ResultPanel(SharedView& view, QWidget* parent)
    : QWidget(parent),
      view_(view),
      answer_(plainLabel()),
      notes_(plainLabel()),
      tabs_(newTabBar(tr("Tables"), this)),
      actions_(new QToolBar(tr("Corrections"), this)),
      table_(new QTableView(this)),
      model_(new TableModel(this)) {
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.12);
    answer_->setFont(large);
    answer_->setObjectName("answer");
    notes_->setForegroundRole(QPalette::PlaceholderText);
    table_->setModel(model_);
    setUp(*table_);

    auto* words = new QVBoxLayout;
    words->setContentsMargins(8, 5, 8, 0);
    words->setSpacing(2);
    for (QLabel* label : {answer_, notes_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        words->addWidget(label);
    }
    tabs_->setUsesScrollButtons(false);  // The corrections fold into a menu first.
    tabs_->setElideMode(Qt::ElideRight);
    actions_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* bars = new QHBoxLayout;
    bars->addWidget(tabs_, 0, Qt::AlignBottom);
    bars->addSpacing(12);
    bars->addWidget(actions_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(words);
    column->addLayout(bars);
    column->addWidget(table_, 1);

    connect(&view_, &SharedView::presented, this, &ResultPanel::showResult);
    connect(&view_, &SharedView::selectionChanged, this, [this] {
        enableCorrections(false);  // They are for the former selection until the layout comes.
        showSelection();
    });
    connect(model_, &TableModel::modelReset, this, &ResultPanel::showSelection);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int page) {
        view_.setPage(SharedView::tablePanel, page);
        showTable();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QItemSelection chosen = table_->selectionModel()->selection();
        if (!isUpdating_ && chosen.size() == 1 && chosen.front().height() == 1) {
            const layout::Key key = model_->keyAt(chosen.front().top());
            enableCorrections(key == view_.selection());
            view_.select(key);
        } else if (!isUpdating_ && !chosen.isEmpty()) {
            enableCorrections(false);  // Each is for one row.
        }
    });
    showResult();
}

layout::Table ResultPanel::shownTable(bool selectionOnly) const {
    if (!model_->table()) {
        return {};
    }
    const layout::Table& whole = *model_->table();
    layout::Table table{.id = whole.id, .title = whole.title, .columns = whole.columns};
    const bool isPartial = selectionOnly && table_->selectionModel()->selectedRows().size() > 1;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (!isPartial || table_->selectionModel()->isRowSelected(row)) {
            table.rows.add(model_->rowAt(row));
        }
    }
    return table;
}

void ResultPanel::stepSelection(int direction) {
    const int count = model_->rowCount();
    const int current = model_->rowOf(view_.selection());
    const int start = current < 0 && direction < 0 ? count : current;
    for (int row = start + direction; row >= 0 && row < count; row += direction) {
        const layout::Key key = model_->keyAt(row);
        if (!key.empty() && key != view_.selection()) {
            view_.select(key);
            return;
        }
    }
}

QList<QAction*> ResultPanel::corrections() const {
    return actions_->actions();
}

void ResultPanel::showResult() {
    static const layout::Layout nothing;
    const layout::Layout& layout = view_.presentation() ? view_.presentation()->layout() : nothing;
    const bool notesHaveTab = layout.notes.size() > mostNotesAbove;
    answer_->setText(shown(layout.answer));
    notes_->setText(shown(notesHaveTab ? layout.notes.front() : Text::joined(layout.notes, " ")));
    notes_->setVisible(!layout.notes.empty());
    QStringList titles;
    for (const layout::Table& table : layout.tables) {
        titles << shown(table.title);
    }
    if (notesHaveTab) {
        titles << tr("Notes (%1)").arg(layout.notes.size());
    }
    setTabs(*tabs_, titles, view_.page(SharedView::tablePanel));
    showTable();
    showActions();
}

void ResultPanel::showTable() {
    const auto& presentation = view_.presentation();
    std::shared_ptr<const layout::Table> table;
    if (presentation && tabs_->count() > 0) {
        const auto& tables = presentation->layout().tables;
        const auto index = static_cast<std::size_t>(tabs_->currentIndex());
        table = index < tables.size()
                    ? std::shared_ptr<const layout::Table>(presentation, &tables[index])
                    : notesAsTable(presentation->layout().notes);
    }
    const int scrolled = table_->verticalScrollBar()->value();
    model_->setTable(table, view_.lit());
    table_->verticalScrollBar()->setValue(scrolled);
    table_->setAccessibleName(table ? shown(table->title) : QString());

    QStringList headings{QString::number(qMin(model_->rowCount(), 1))};
    for (int column = 0; column < model_->columnCount(); ++column) {
        headings << model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    }
    if (headings != std::exchange(sizedHeadings_, headings)) {
        table_->resizeColumnsToContents();
    }
}

void ResultPanel::showSelection() {
    const QScopedValueRollback updating(isUpdating_, true);
    if (const int row = model_->rowOf(view_.selection()); row >= 0) {
        table_->setCurrentIndex(model_->index(row, qMax(0, table_->columnAt(0))));
    } else if (!view_.selection().empty() || table_->selectionModel()->selection().size() != 1) {
        table_->clearSelection();
    }
}

void ResultPanel::showActions() {
    static const std::vector<layout::Action> none;
    const auto& offered = view_.presentation() ? view_.presentation()->layout().actions : none;
    while (actions_->actions().size() > std::ssize(offered)) {
        QAction* unused = actions_->actions().back();
        actions_->removeAction(unused);
        unused->deleteLater();
    }
    for (qsizetype i = 0; i < std::ssize(offered); ++i) {
        if (i == actions_->actions().size()) {
            actions_->addAction(QString(), this, [this, i] {
                const layout::Action action = view_.presentation()->layout().actions.at(i);
                trigger(action);
            });
        }
        QAction& action = *actions_->actions()[i];
        const QKeySequence shortcut(QString::fromStdString(offered[i].shortcut));
        action.setObjectName(QString::fromStdString(offered[i].id));
        action.setText(withoutMnemonics(shown(offered[i].label)));
        action.setShortcut(shortcut);
        action.setToolTip(plainToolTip(shown(offered[i].label) + "  " +
                                       shortcut.toString(QKeySequence::NativeText)));
    }
    enableCorrections(true);
}

void ResultPanel::enableCorrections(bool enabled) {
    for (QAction* action : corrections()) {
        action->setEnabled(enabled);
    }
}

void ResultPanel::trigger(const layout::Action& action) {
    if (action.needs == layout::Action::Needs::Line) {
        view_.awaitLineFor(action);
        return;
    }
    bool accepted = true;
    QString text;
    const QPointer stillShown(this);
    if (action.needs == layout::Action::Needs::Text) {
        text =
            QInputDialog::getText(window(), shown(action.label), plainToolTip(shown(action.prompt)),
                                  QLineEdit::Normal, {}, &accepted);
    }
    if (stillShown && accepted) {
        view_.perform(action, {.text = text.toStdString()});
    }
}

}  // namespace tactus::widgets
