#include "app/workspace/document.h"

#include "app/run/requests.h"
#include "widgets/language.h"

namespace tactus::app {

namespace {

/// Freeing a layout of many thousand rows takes longer than a repaint may.
void releaseElsewhere(std::shared_ptr<const widgets::Presentation> presentation, Jobs& jobs) {
    const auto holder = std::make_shared<decltype(presentation)>(std::move(presentation));
    jobs.start({.receiver = &jobs, .work = [holder](const Progress&) {
                    holder->reset();
                    return Job::Landing();
                }});
}

}  // namespace

struct Document::Attempt {
    std::shared_ptr<Runner> runner;
    Settings settings;
    layout::View view;
    std::optional<Result> result;
    std::shared_ptr<const widgets::Presentation> presentation;
    std::optional<Failure> failure;
};

Document::Document(Request request, Jobs& jobs)
    : request_(std::move(request)),
      jobs_(jobs),
      runner_(std::make_shared<Runner>(*request_.analysis, request_.files)) {
    constexpr int settlingMilliseconds = 60;
    zoomSettles_.setSingleShot(true);
    zoomSettles_.setInterval(settlingMilliseconds);
    connect(&zoomSettles_, &QTimer::timeout, this, &Document::schedule);
    connect(&view_, &widgets::SharedView::zoomChanged, this, [this] {
        if (view_.presentation() && view_.presentation()->layout().followsZoom && !failure_) {
            zoomSettles_.start();
        }
    });
    connect(&view_, &widgets::SharedView::selectionChanged, this, [this] {
        if (result_ && !failure_) {
            schedule();
        }
    });
}

Document::Document(const io::ProjectItem& saved, Jobs& jobs) : Document(requestFor(saved), jobs) {
    knownInputs_ = saved.files;
    for (const auto& entry : saved.settingFiles) {
        knownInputs_.push_back(entry.second);
    }
    comparesWithSaved_ = true;
    view_.select(saved.view.selection, false);
    view_.setSecondCursor(saved.view.secondCursor);
    if (saved.view.cursor) {
        view_.setCursor(*saved.view.cursor);
    }
    if (saved.view.time) {
        view_.setVisibleTime(*saved.view.time);
    }
    for (std::size_t panel = 0; panel < std::min(saved.view.pages.size(), view_.pages().size());
         ++panel) {
        view_.setPage(panel, saved.view.pages[panel]);
    }
}

void Document::setRequest(Request request, bool isDragging) {
    const bool readsAnew = request.files != request_.files;
    request_ = std::move(request);
    isDragging_ = isDragging;
    if (readsAnew) {
        reload();
    } else {
        schedule();
    }
    emit requestChanged();
}

void Document::analyse() {
    const bool needsRun = failure_ ? failure_->kind == Failure::Kind::Cancelled : !result_;
    if (needsRun && !running_) {
        start();
    }
}

void Document::cancel() {
    isOvertaken_ = false;
    if (running_) {
        running_->cancel();
    }
}

void Document::reload() {
    runner_ = std::make_shared<Runner>(*request_.analysis, request_.files);
    hasRead_ = false;
    if (running_) {
        running_->cancel();
    }
    schedule();
}

void Document::whenCurrent(QObject* receiver, const std::function<void(const Result&)>& use,
                           const std::function<void(const Failure&)>& failed) {
    if (running_) {
        connect(
            this, &Document::finished, receiver, [=, this] { whenCurrent(receiver, use, failed); },
            Qt::SingleShotConnection);
    } else if (failure_) {
        failed(*failure_);
    } else {
        use(*result_);
    }
}

io::ProjectItem Document::projectItem() const {
    io::ProjectItem item = projectItemOf(request_, knownInputs_);
    item.view = {.selection = view_.selection(),
                 .cursor = view_.placedCursor(),
                 .secondCursor = view_.secondCursor(),
                 .time = view_.visibleTime(),
                 .pages = view_.pages()};
    return item;
}

layout::View Document::wantedView() const {
    return {.selection = view_.selection(), .time = view_.visibleTime()};
}

void Document::schedule() {
    if (!running_) {
        start();
        return;
    }
    isOvertaken_ = true;
    // Cancelling the first read would waste it, and cancelling each step of a drag would show none.
    constexpr int longestStepMilliseconds = 400;
    if (hasRead_ && (!isDragging_ || runningFor_.hasExpired(longestStepMilliseconds))) {
        running_->cancel();
    }
}

void Document::start() {
    Attempt attempt{.runner = runner_, .settings = request_.settings, .view = wantedView()};
    if (hasRead_ && result_ && result_->request.settings == request_.settings) {
        attempt.result = result_;
    }
    const auto work = [this, attempt, earlier = view_.presentation()](const Progress& progress) {
        Attempt done = attempt;
        if (!done.result) {
            done.result = done.runner->run(done.settings, progress.part(0, 0.97));
        }
        done.presentation = std::make_shared<widgets::Presentation>(
            done.result->outcome->layOut(done.view, progress.part(0.97, 1)), earlier.get(),
            progress);
        return [this, done] { land(done); };
    };
    const auto failed = [this, attempt](const Failure& failure) {
        land({.runner = attempt.runner,
              .settings = attempt.settings,
              .view = attempt.view,
              .failure = failure});
    };
    isOvertaken_ = false;
    runningFor_.start();
    running_ = jobs_.start({.label = tr("Analysing %1…").arg(widgets::shown(request_.title())),
                            .receiver = this,
                            .work = work,
                            .failed = failed});
}

void Document::land(const Attempt& attempt) {
    running_.reset();
    const bool isOfTheseFiles = attempt.runner == runner_;
    const bool isWanted = attempt.settings == request_.settings || isDragging_;
    const bool lands =
        isOfTheseFiles &&
        ((!isOvertaken_ && (attempt.failure || isWanted)) ||
         (attempt.result && isWanted && attempt.view.selection == view_.selection()));
    if (lands) {
        suggestions_ = runner_->suggestions();
        failure_ = attempt.failure;
    }
    if (lands && attempt.result) {
        hasRead_ = true;
        result_ = attempt.result;
        const auto saved = std::exchange(knownInputs_, result_->inputs);
        const auto differs = [&](const io::FileRecord& before) {
            return !before.sha256.empty() &&
                   std::ranges::find(knownInputs_, before.sha256, &io::FileRecord::sha256) ==
                       knownInputs_.end();
        };
        if (std::exchange(comparesWithSaved_, false) && std::ranges::any_of(saved, differs)) {
            emit foundInputsChangedSinceSaved();
        }
    }
    if (isOvertaken_ || !lands) {
        start();
    }
    if (lands && attempt.presentation) {
        auto former = view_.presentation();
        view_.present(attempt.presentation);
        releaseElsewhere(std::move(former), jobs_);
    }
    if (lands) {
        emit finished();
    }
}

}  // namespace tactus::app
