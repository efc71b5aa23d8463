#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolButton>

#include "widgets/plain_text.h"
#include "widgets/settings/setting_control.h"
#include "widgets/theme.h"

namespace tactus::widgets {
namespace {

constexpr int mostRowsShown = 6;

QStringList entriesIn(const Value& value) {
    QStringList entries;
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        std::ranges::transform(*list, std::back_inserter(entries), QString::fromStdString);
    }
    return entries;
}

Value valueOfEntries(const QStringList& entries) {
    std::vector<std::string> list;
    std::ranges::transform(entries, std::back_inserter(list), &QString::toStdString);
    return list.empty() ? Value() : Value(list);
}

void fitHeight(QAbstractItemView& view, int rowHeight) {
    const int rows = view.model()->rowCount();
    view.setVisible(rows > 0);
    view.setFixedHeight((qMin(rows, mostRowsShown) * rowHeight) + 6);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

class ListControl : public SettingControl {
public:
    ListControl(const Setting& setting, QWidget* parent) : SettingControl(setting, parent) {
        entry_->setEditable(true);
        entry_->setInsertPolicy(QComboBox::NoInsert);
        entry_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        entry_->lineEdit()->setPlaceholderText(SettingControl::tr("Type an entry to add"));
        remove_->setIcon(themedIcon("close"));
        remove_->setToolTip(SettingControl::tr("Remove the selected entry"));
        adopt(list_, "-list");
        adopt(entry_);
        adopt(remove_, "-remove");
        remove_->setAccessibleName(remove_->toolTip());

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(2);
        if (setting.label != tactus::tr("Corrections")) {  // That is its section's heading too.
            grid->addWidget(newLabel(), 0, 0, 1, 2);
        }
        grid->addWidget(list_, 1, 0, 1, 2);
        grid->addWidget(entry_, 2, 0);
        grid->addWidget(remove_, 2, 1);
        connect(entry_, &QComboBox::activated, this, &ListControl::addTyped);
        connect(entry_->lineEdit(), &QLineEdit::returnPressed, this, &ListControl::addTyped);
        connect(remove_, &QToolButton::clicked, this, [this] {
            QStringList kept = entries_;
            kept.removeAt(list_->currentRow() < 0 ? kept.size() - 1 : list_->currentRow());
            request(valueOfEntries(kept));
        });
    }

    void showValue(const Value& value) override {
        if (entriesIn(value) != std::exchange(entries_, entriesIn(value))) {
            list_->clear();
            for (const QString& entry : entries_) {
                (new QListWidgetItem(entry, list_))->setToolTip(plainToolTip(entry));
            }
        }
        remove_->setEnabled(!entries_.isEmpty());
        fitHeight(*list_, qMax(0, list_->sizeHintForRow(0)));
    }

    void suggest(const QStringList& /*names*/, const QStringList& values) override {
        if (values != std::exchange(suggested_, values)) {
            entry_->clear();
            entry_->addItems(values);
            entry_->setCurrentIndex(-1);
        }
    }

private:
    void addTyped() {
        const QString typed = entry_->currentText().trimmed();
        entry_->clearEditText();
        if (!typed.isEmpty() && !entries_.contains(typed)) {
            request(valueOfEntries(entries_ + QStringList{typed}));
        }
    }

    QListWidget* list_ = new QListWidget;
    QComboBox* entry_ = new QComboBox;
    QToolButton* remove_ = new QToolButton;
    QStringList entries_;
    QStringList suggested_;
};

/// Edits a cell in a combo box that offers the suggested values.
class SuggestingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        if (values.isEmpty()) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->addItems(QStringList{QString()} + values);
        return box;
    }

    QStringList values;
};

class AssignmentsControl : public SettingControl {
public:
    AssignmentsControl(const Setting& setting, QWidget* parent) : SettingControl(setting, parent) {
        table_->horizontalHeader()->hide();
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->verticalHeader()->hide();
        table_->setEditTriggers(QAbstractItemView::AllEditTriggers);
        table_->setTabKeyNavigation(false);
        table_->setWordWrap(false);
        table_->setItemDelegate(delegate_);
        adopt(table_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(newLabel());
        column->addWidget(table_);
        connect(table_, &QTableWidget::itemChanged, this, &AssignmentsControl::commit,
                Qt::QueuedConnection);
    }

    void showValue(const Value& value) override {
        if (entriesIn(value) != std::exchange(entries_, entriesIn(value)) ||
            table_->rowCount() == 0) {
            fill();
        }
    }

    void suggest(const QStringList& names, const QStringList& values) override {
        delegate_->values = values;
        if (names != std::exchange(names_, names)) {
            fill();
        }
    }

private:
    void fill() {
        QStringList names = names_;
        QHash<QString, QString> values;
        for (const QString& entry : entries_) {
            names << entry.section('=', 0, -2);
            values[names.back()] = entry.section('=', -1);
        }
        names.removeDuplicates();
        const QSignalBlocker quiet(table_);
        table_->setRowCount(static_cast<int>(names.size()));
        for (int row = 0; row < names.size(); ++row) {
            table_->setItem(row, 0, new QTableWidgetItem(names[row]));
            table_->setItem(row, 1, new QTableWidgetItem(values.value(names[row])));
            table_->item(row, 0)->setFlags(Qt::ItemIsEnabled);
        }
        table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        fitHeight(*table_, table_->verticalHeader()->defaultSectionSize());
    }

    void commit() {
        QStringList entries;
        for (int row = 0; row < table_->rowCount(); ++row) {
            QString value = table_->item(row, 1)->text().trimmed();
            bool isNumber = false;
            const QString withPoint = QString(value).replace(QLocale().decimalPoint(), ".");
            withPoint.toDouble(&isNumber);
            if (!value.isEmpty()) {
                entries << table_->item(row, 0)->text() + '=' + (isNumber ? withPoint : value);
            }
        }
        request(valueOfEntries(entries));
    }

    QTableWidget* table_ = new QTableWidget(0, 2);
    SuggestingDelegate* delegate_ = new SuggestingDelegate(this);
    QStringList names_;
    QStringList entries_;
};

}  // namespace

SettingControl* newListControl(const Setting& setting, QWidget* parent) {
    return new ListControl(setting, parent);
}

SettingControl* newAssignmentsControl(const Setting& setting, QWidget* parent) {
    return new AssignmentsControl(setting, parent);
}

}  // namespace tactus::widgets
