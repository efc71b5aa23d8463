#include "app/workspace/jobs.h"

#include <algorithm>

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
    connect(this, &Jobs::threadEnded, this, &Jobs::landOne, Qt::QueuedConnection);
}

Jobs::~Jobs() {
    for (const Running& each : running_) {
        if (!each.job.mustFinish) {
            each.progress.cancel();
        }
    }
    running_.clear();
}

Progress Jobs::start(const Job& job) {
    Running& entry = running_.emplace_back();
    Progress progress = entry.progress;
    entry.job = job;
    entry.receiver = job.receiver;
    if (!job.mustFinish) {
        entry.abandoning =
            connect(job.receiver, &QObject::destroyed, this, [progress] { progress.cancel(); });
    }
    entry.thread = std::jthread([this, &entry] {
        entry.landing = attempt(entry.job, entry.progress);
        entry.hasEnded = true;
        emit threadEnded({});
    });
    emit changed();
    return progress;
}

void Jobs::landOne() {
    const auto ended =
        std::ranges::find_if(running_, [](const Running& each) { return each.hasEnded.load(); });
    const Job::Landing landing = ended->receiver ? std::move(ended->landing) : Job::Landing();
    disconnect(ended->abandoning);
    running_.erase(ended);
    if (landing) {
        landing();
    }
    emit changed();
}

void Jobs::cancelAll() {
    for (const Running& each : running_) {
        if (!each.job.label.isEmpty()) {
            each.progress.cancel();
        }
    }
}

}  // namespace tactus::app
