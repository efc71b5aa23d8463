#include "widgets/figure/figure_panel.h"

#include <QEvent>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

#include "widgets/language.h"
#include "widgets/tabs.h"

namespace tactus::widgets {

FigurePanel::FigurePanel(SharedView& view, layout::Figure::Panel panel, QWidget* parent)
    : QWidget(parent),
      view_(view),
      panel_(panel),
      tabs_(newTabBar(tr("Pages of figures"), this)),
      scroller_(new QScrollArea(this)),
      sheet_(new QWidget) {
    sheet_->setBackgroundRole(QPalette::Base);
    sheet_->installEventFilter(this);
    scroller_->setWidget(sheet_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs_);
    column->addWidget(scroller_);

    connect(&view_, &SharedView::presented, this, &FigurePanel::showPages);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int page) {
        view_.setPage(static_cast<std::size_t>(panel_), page);
        showPage();
    });
    showPages();
}

std::vector<FigureView*> FigurePanel::figureViews() const {
    std::vector<FigureView*> all;
    all.reserve(views_.size());
    for (const auto& entry : views_) {
        all.push_back(entry.second);
    }
    std::ranges::sort(
        all, {}, [](const FigureView* view) { return view->figurePainter().placement().figure; });
    return all;
}

bool FigurePanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        layOutViews();
    }
    return QWidget::eventFilter(watched, event);
}

void FigurePanel::showPages() {
    const auto& presentation = view_.presentation();
    pages_ = presentation ? pagesOf(presentation->layout(), panel_, QFontMetricsF(figureFont()))
                          : std::vector<Page>();
    QStringList titles;
    for (const Page& page : pages_) {
        titles << shown(page.title);
    }
    setTabs(*tabs_, titles, view_.page(static_cast<std::size_t>(panel_)));
    showPage();
    if (pages_.empty() || parentWidget()) {
        setHidden(pages_.empty());
    }
}

void FigurePanel::showPage() {
    auto earlier = std::exchange(views_, {});
    if (!pages_.empty()) {
        const Page& page = pages_[tabs_->currentIndex()];
        for (const Placement& placement : page.placements) {
            const std::string& id = view_.presentation()->layout().figures[placement.figure].id;
            auto kept = earlier.extract(id);
            FigureView* figureView = kept ? kept.mapped() : new FigureView(view_, sheet_);
            figureView->place(placement);
            figureView->show();
            views_[views_.contains(id) ? id + std::to_string(placement.figure) : id] = figureView;
        }
        sheet_->setMinimumHeight(static_cast<int>(page.leastHeight()));
    }
    for (const auto& unused : earlier) {
        unused.second->hide();
        unused.second->setObjectName(QString());
        unused.second->deleteLater();
    }
    layOutViews();
}

void FigurePanel::layOutViews() {
    for (FigureView* figureView : figureViews()) {
        const Page& page = pages_[tabs_->currentIndex()];
        figureView->setGeometry(
            page.frameOf(figureView->figurePainter().placement(), sheet_->size()).toRect());
    }
}

}  // namespace tactus::widgets
