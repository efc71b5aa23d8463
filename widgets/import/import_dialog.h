#pragma once

#include <QDialog>
#include <vector>

#include "analysis/layout/import_preview.h"
#include "analysis/layout/settings.h"

class QComboBox;
class QLineEdit;
class QTableWidget;

namespace tactus::widgets {

/// Shows the first rows of a table, and asks what each column holds, in which unit, and at what
/// frame rate.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `cause` says why the table could not be read, and may be empty.
    ImportDialog(const layout::ImportPreview& preview, const Text& cause, Settings settings,
                 QWidget* parent = nullptr);

    /// The settings that were given, with `columns`, `fps` and `decimal` as the user left them.
    /// `columns` is set only once the user has changed one.
    [[nodiscard]] Settings settings() const;

private:
    struct ColumnControls {
        QComboBox* role = nullptr;
        QComboBox* unit = nullptr;
    };

    QTableWidget* newTable(const layout::ImportPreview& preview);
    ColumnControls newControls(int column, const QString& header, const QString& word);
    [[nodiscard]] QString columnWords() const;

    Settings given_;
    std::vector<ColumnControls> columns_;
    QString unshownWords_;
    QString initialWords_;
    QLineEdit* rate_;
    QComboBox* decimal_;
};

}  // namespace tactus::widgets
