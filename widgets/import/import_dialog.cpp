#include "widgets/import/import_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleValidator>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

#include "analysis/core/length_units.h"
#include "widgets/language.h"
#include "widgets/plain_text.h"

namespace tactus::widgets {
namespace {

enum ImportRow : int { RoleRow, UnitRow, FirstDataRow };

/// Two boxes for each of thousands of columns would take seconds to appear. Columns past these
/// keep the roles that they have.
constexpr int mostColumnsShown = 300;

/// A choice's word in --columns, or what the user has typed.
QString chosenWord(const QComboBox& box) {
    const int index = box.findText(box.currentText());
    QString word = index < 0 ? box.currentText() : box.itemData(index).toString();
    return word.replace(',', ' ').trimmed();
}

void chooseWord(QComboBox& box, const QString& word) {
    if (box.findData(word) < 0) {
        box.addItem(word, word);
    }
    box.setCurrentIndex(box.findData(word));
}

}  // namespace

ImportDialog::ImportDialog(const layout::ImportPreview& preview, const Text& cause,
                           Settings settings, QWidget* parent)
    : QDialog(parent),
      given_(std::move(settings)),
      rate_(new QLineEdit(this)),
      decimal_(new QComboBox(this)) {
    setWindowTitle(tr("Import preview"));
    rate_->setObjectName("fps");
    rate_->setPlaceholderText(tr("Only for a table without a clock"));
    rate_->setValidator(new QDoubleValidator(1e-6, 1e9, 9, rate_));
    if (const auto fps = given_.optionalNumber("fps")) {
        rate_->setText(locale().toString(*fps, 'g', QLocale::FloatingPointShortest));
    }
    decimal_->setObjectName("decimal");
    decimal_->addItem(tr("As the file says"), "auto");
    decimal_->addItem(tr("Point"), "point");
    decimal_->addItem(tr("Comma"), "comma");
    decimal_->setCurrentIndex(
        qMax(0, decimal_->findData(QString::fromStdString(given_.text("decimal")))));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(rate_, &QLineEdit::textChanged, this, [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(rate_->text().isEmpty() || rate_->hasAcceptableInput());
    });

    auto* form = new QFormLayout(this);
    if (!cause.empty()) {
        QLabel* label = plainLabel(shown(cause), this);
        label->setObjectName("cause");
        form->addRow(label);
    }
    form->addRow(plainLabel(tr("Choose what each column holds. For several tracks, type names such "
                               "as ball_x and ball_y. Any other name makes a channel."),
                            this));
    form->addRow(newTable(preview));
    form->addRow(tr("&Frame rate (Hz)"), rate_);
    form->addRow(tr("&Decimal mark"), decimal_);
    form->addRow(buttons);
    for (std::size_t i = columns_.size(); i < preview.roles.size(); ++i) {
        unshownWords_ += ',' + QString::fromStdString(preview.roles[i]);
    }
    initialWords_ = columnWords();
    resize(860, 560);
}

QTableWidget* ImportDialog::newTable(const layout::ImportPreview& preview) {
    const int width = qMin(static_cast<int>(preview.roles.size()), mostColumnsShown);
    const int rows = static_cast<int>(preview.rows.size());
    auto* table = new QTableWidget(FirstDataRow + rows, width, this);
    table->setWordWrap(false);
    table->setAccessibleName(tr("The first rows"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 22);
    QStringList rowTitles{tr("Holds"), tr("Unit")};
    QStringList headers;
    for (int column = 0; column < width; ++column) {
        const QString header = QString::fromStdString(preview.headers[column]);
        headers << (header.isEmpty() ? tr("Column %1").arg(column + 1) : header);
        columns_.push_back(
            newControls(column, header, QString::fromStdString(preview.roles[column])));
        table->setCellWidget(RoleRow, column, columns_.back().role);
        table->setCellWidget(UnitRow, column, columns_.back().unit);
    }
    for (int row = 0; row < rows; ++row) {
        rowTitles << QString::number(row + 1);
        for (int column = 0; column < width; ++column) {
            auto* item = new QTableWidgetItem(QString::fromStdString(preview.rows[row][column]));
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            table->setItem(FirstDataRow + row, column, item);
        }
    }
    table->setHorizontalHeaderLabels(headers);
    table->setVerticalHeaderLabels(rowTitles);
    return table;
}

ImportDialog::ColumnControls ImportDialog::newControls(int column, const QString& header,
                                                       const QString& word) {
    const ColumnControls controls{new QComboBox(this), new QComboBox(this)};
    QComboBox& role = *controls.role;
    role.setObjectName(QString("role-%1").arg(column));
    role.setAccessibleName(tr("What column %1 holds").arg(column + 1));
    role.setEditable(true);
    role.setInsertPolicy(QComboBox::NoInsert);
    role.setCompleter(nullptr);
    for (const auto& [label, value] : {std::pair(tr("Leave out"), "-"),
                                       {tr("Time"), "t"},
                                       {tr("Frame number"), "frame"},
                                       {"x", "x"},
                                       {"y", "y"},
                                       {"z", "z"},
                                       {tr("Track name"), "track"},
                                       {tr("Visibility"), "visibility"},
                                       {tr("Likelihood"), "likelihood"}}) {
        role.addItem(label, value);
    }
    QComboBox& unit = *controls.unit;
    unit.setObjectName(QString("unit-%1").arg(column));
    unit.setAccessibleName(
        tr("The unit of %1").arg(header.isEmpty() ? QString::number(column + 1) : header));
    unit.addItem(tr("Not stated"), "");
    for (const std::string& symbol : positionUnits()) {
        unit.addItem(QString::fromStdString(symbol), QString::fromStdString(symbol));
    }
    for (const char* symbol : {"s", "ms", "us", "ns", "min", "h"}) {
        unit.addItem(symbol, symbol);
    }
    const qsizetype bracket = word.endsWith(')') ? word.lastIndexOf(" (") : -1;
    chooseWord(role, word.left(bracket));
    chooseWord(unit, bracket < 0 ? "" : word.mid(bracket + 2).chopped(1));
    return controls;
}

QString ImportDialog::columnWords() const {
    QStringList words;
    for (const auto& [role, unit] : columns_) {
        const QString word = chosenWord(*role);
        const QString symbol = chosenWord(*unit);
        words << (word.isEmpty() || word == "-" ? "-"
                  : symbol.isEmpty()            ? word
                                                : word + " (" + symbol + ')');
    }
    return words.join(',') + unshownWords_;
}

Settings ImportDialog::settings() const {
    Settings edited = given_;
    if (const QString words = columnWords(); words != initialWords_) {
        edited.set("columns", words.toStdString());
    }
    edited.set("fps",
               rate_->hasAcceptableInput() ? Value(locale().toDouble(rate_->text())) : Value());
    edited.set("decimal", decimal_->currentIndex() == 0
                              ? Value()
                              : Value(decimal_->currentData().toString().toStdString()));
    return edited;
}

}  // namespace tactus::widgets
