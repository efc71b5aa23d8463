#include "app/workspace/jobs.h"

#include <QPointer>

#include "analysis/core/error.h"
#include "app/run/runner.h"

namespace tactus::app {
namespace {

Job::Landing attempt(const Job& job, const Progress& progress) {
    Failure failure;
    try {
        return job.work(progress);
    } catch (const Cancelled&) {
        failure = {Failure::Kind::Cancelled, tr("Cancelled.")};
    } catch (const AmbiguousInput& error) {
        failure = {Failure::Kind::Ambiguous, error.text()};
    } catch (const std::exception&) {
        failure.text = currentFailure();
    }
    return job.failed ? [failed = job.failed, failure] { failed(failure); } : Job::Landing();
}

}  // namespace

Jobs::Jobs() {
    // More than the cores: a quick job must not queue behind slow ones.
    constexpr int mostAtOnce = 32;
    pool_.setMaxThreadCount(mostAtOnce);
}

Jobs::~Jobs() {
    for (const Running& each : running_) {
        if (!each.job.mustFinish) {
            each.progress.cancel();
        }
    }
    pool_.waitForDone();
}

Progress Jobs::start(const Job& job) {
    const Progress progress;
    const auto entry = running_.insert(running_.end(), {job, progress, {}});
    QMetaObject::Connection abandoning;
    if (!job.mustFinish) {
        abandoning =
            connect(job.receiver, &QObject::destroyed, this, [progress] { progress.cancel(); });
    }
    const QPointer receiver(job.receiver);
    pool_.start([this, entry, abandoning, receiver] {
        entry->landing = attempt(entry->job, entry->progress);
        const auto land = [this, entry, abandoning, receiver] {
            disconnect(abandoning);
            const Job::Landing landing = std::move(entry->landing);
            running_.erase(entry);
            if (receiver && landing) {
                landing();
            }
            emit changed();
        };
        QMetaObject::invokeMethod(this, land, Qt::QueuedConnection);
    });
    emit changed();
    return progress;
}

void Jobs::cancelAll() {
    for (const Running& each : running_) {
        if (!each.job.label.isEmpty()) {
            each.progress.cancel();
        }
    }
}

}  // namespace tactus::app
