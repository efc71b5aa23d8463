#pragma once

#include <QWidget>

#include "app/window/context.h"
#include "app/window/player.h"
#include "widgets/figure/figure_panel.h"
#include "widgets/panels/result_panel.h"

class QSplitter;

namespace tactus::widgets {
class SettingsPanel;
}

namespace tactus::app {

/// The frame that every kind of data is shown in: space, time, the answer and the settings.
class DocumentView : public QWidget {
    Q_OBJECT

public:
    DocumentView(const Context& context, Workspace::DocumentPointer document);
    ~DocumentView() override;

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] widgets::ResultPanel& results() const { return *results_; }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] std::vector<widgets::FigureView*> figureViews() const;
    void apply(const widgets::Edit& edit);

private:
    QSplitter* newSplitter(const char* name, Qt::Orientation orientation,
                           const std::vector<int>& usualSizes, const std::vector<QWidget*>& parts);
    QWidget* newFigurePanel(layout::Figure::Panel panel);
    QWidget* newSettingsColumn();
    void showOutcome();
    void explainLineDrawing();

    Context context_;
    Workspace::DocumentPointer document_;
    Player player_;
    std::vector<widgets::FigurePanel*> panels_;
    widgets::ResultPanel* results_;
    widgets::SettingsPanel* settings_;
    QWidget* space_ = nullptr;
    QWidget* outcome_ = nullptr;
    QWidget* videos_;
};

}  // namespace tactus::app
