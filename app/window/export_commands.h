#pragma once

#include "app/window/context.h"
#include "widgets/figure/figure_view.h"

class QMenu;

namespace tactus::app {

/// Everything that leaves the window as a file or on the clipboard. Files are written in the
/// background, from the result of the settings as they stand.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    explicit ExportCommands(const Context& context);

    /// What the current document can be exported as.
    void fillMenu(QMenu& menu);
    void exportReport(const std::vector<Workspace::DocumentPointer>& documents);
    void exportFigure(const widgets::FigureView& figure);
    void copyFigure(const widgets::FigureView& figure);
    void exportTable(const layout::Table& table);
    static void copyTable(const layout::Table& table);
    void copyCommandLine();
    /// An export is being written, or waits for its result.
    [[nodiscard]] bool isUnderWay() const;

signals:
    void done(const QString& message);

private:
    struct ReportInProgress;

    void exportData(const QString& title, const QString& extension);
    void exportOwn(const Export& kind);
    void continueReport(const std::shared_ptr<ReportInProgress>& report);
    void write(const std::filesystem::path& target,
               const std::function<void(const Progress&)>& writeIt);
    void whenAnalysed(const Workspace::DocumentPointer& document,
                      const std::function<void(const Result&)>& use);
    void writeResult(const Workspace::DocumentPointer& document,
                     const std::filesystem::path& target,
                     const std::function<void(const Result&, const Progress&)>& writeIt);
    [[nodiscard]] std::filesystem::path askFor(const QString& title, const QString& part,
                                               const QStringList& extensions) const;
    [[nodiscard]] Paths openInputs() const;
    [[nodiscard]] QByteArray bytesOf(const widgets::FigureView& figure,
                                     const std::string& extension) const;

    Context context_;
    int waiting_ = 0;
};

}  // namespace tactus::app
