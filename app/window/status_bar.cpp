#include "app/window/status_bar.h"

#include <QProgressBar>
#include <QToolButton>

#include "widgets/language.h"
#include "widgets/plain_text.h"

namespace tactus::app {

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(workspace),
      input_(widgets::plainLabel()),
      cursors_(widgets::plainLabel()),
      activity_(widgets::plainLabel()),
      progress_(new QProgressBar),
      cancel_(new QToolButton) {
    for (QLabel* label : {input_, cursors_, activity_}) {
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    input_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cursors_->setObjectName("cursors");
    progress_->setFixedSize(140, fontMetrics().height());
    progress_->setAccessibleName(tr("Progress"));
    cancel_->setObjectName("cancel");
    cancel_->setText(tr("Cancel"));
    // The bar keeps its height, so that the plots do not jump when a job starts.
    setMinimumHeight(cancel_->sizeHint().height() + 6);
    addWidget(input_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{cursors_, activity_, progress_, cancel_}) {
        addPermanentWidget(part);
    }

    constexpr int noticeableMilliseconds = 150;
    polling_.setInterval(noticeableMilliseconds);
    connect(&polling_, &QTimer::timeout, this, [this] { showJobs(true); });
    connect(&workspace.jobs(), &Jobs::changed, this, [this] { showJobs(false); });
    connect(cancel_, &QToolButton::clicked, &workspace, &Workspace::cancelJobs);
    connect(&workspace, &Workspace::currentChanged, this, &StatusBar::followCurrent);
    followCurrent();
    showJobs(false);
}

void StatusBar::followCurrent() {
    if (const auto& document = workspace_.current()) {
        for (const auto change :
             {&widgets::SharedView::presented, &widgets::SharedView::cursorMoved}) {
            connect(&document->view(), change, this, &StatusBar::showView, Qt::UniqueConnection);
        }
    }
    showView();
}

void StatusBar::showView() {
    const widgets::SharedView* view =
        workspace_.current() ? &workspace_.current()->view() : nullptr;
    input_->setText(view && view->presentation()
                        ? widgets::shown(view->presentation()->layout().input)
                        : QString());
    if (!view || !view->hasTime()) {
        cursors_->clear();
    } else if (const auto second = view->secondCursor()) {
        cursors_->setText(tr("Cursors %1 and %2, apart by %3")
                              .arg(view->timeText(view->cursor()), view->timeText(*second),
                                   view->timeText(std::abs(*second - view->cursor()))));
    } else {
        cursors_->setText(tr("Cursor %1").arg(view->timeText(view->cursor())));
    }
}

void StatusBar::showJobs(bool hasLasted) {
    const auto& running = workspace_.jobs().running();
    const auto oldest =
        std::ranges::find_if(running, [](const auto& each) { return !each.job.label.isEmpty(); });
    const bool isBusy = oldest != running.end();
    if (!isBusy) {
        polling_.stop();
    } else if (hasLasted) {
        activity_->setText(
            fontMetrics().elidedText(oldest->job.label, Qt::ElideMiddle, width() / 4));
        progress_->setValue(qRound(100 * oldest->progress.done()));
    } else {
        if (!polling_.isActive()) {
            polling_.start();
        }
        return;
    }
    for (QWidget* part : std::initializer_list<QWidget*>{activity_, progress_, cancel_}) {
        part->setVisible(isBusy);
    }
}

}  // namespace tactus::app
