#pragma once

#include <QWidget>

#include "widgets/figure/figure_view.h"

class QScrollArea;
class QTabBar;

namespace tactus::widgets {

/// The figures of one panel, a tab for each page. It hides itself when it has none.
class FigurePanel : public QWidget {
    Q_OBJECT

public:
    FigurePanel(SharedView& view, layout::Figure::Panel panel, QWidget* parent = nullptr);

    /// Those of the open page.
    [[nodiscard]] std::vector<FigureView*> figureViews() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPages();
    void showPage();
    void layOutViews();

    SharedView& view_;
    layout::Figure::Panel panel_;
    QTabBar* tabs_;
    QScrollArea* scroller_;
    QWidget* sheet_;
    std::vector<Page> pages_;
    /// By figure id. A view outlives a new result, so that a drag in it goes on.
    std::map<std::string, FigureView*> views_;
};

}  // namespace tactus::widgets
