#pragma once

#include <QMainWindow>

#include "app/window/appearance.h"
#include "app/window/document_notices.h"
#include "app/window/document_view.h"
#include "app/window/export_commands.h"
#include "app/window/file_commands.h"

class QStackedWidget;

namespace tactus::app {

/// The workbench: the start page, or the project beside the view of its current document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, Appearance& appearance);
    ~MainWindow() override;

    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] FileCommands& files() { return files_; }
    [[nodiscard]] ExportCommands& exports() { return exports_; }
    [[nodiscard]] DocumentNotices& documentNotices() { return documentNotices_; }
    /// Null on the start page.
    [[nodiscard]] DocumentView* documentView() const { return documentView_; }

    /// The words of a window are set as it is built, so another language needs a new one.
    void askForNewWindow();

signals:
    void documentViewChanged();
    void newWindowWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// While an export is under way, arranges for `retry` and returns true.
    bool postponesForExports(const std::function<void()>& retry);
    QWidget* newStartPage();
    void showCurrent();
    void showTitle();

    Context context_;
    FileCommands files_;
    ExportCommands exports_;
    DocumentNotices documentNotices_;
    QStackedWidget* pages_;
    QWidget* stage_;
    DocumentView* documentView_ = nullptr;
};

}  // namespace tactus::app
