#include "analysis/core/progress.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "analysis/core/error.h"

namespace tactus {

Progress::Progress(unsigned threads)
    : threads_(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency())) {}

void Progress::check() const {
    if (state_->cancelled) {
        throw Cancelled();
    }
}

void Progress::report(double share) const {
    const double done = from_ + (std::clamp(share, 0.0, 1.0) * (to_ - from_));
    double seen = state_->done;
    while (seen < done && !state_->done.compare_exchange_weak(seen, done)) {
    }
    check();
}

Progress Progress::part(double from, double to) const {
    Progress result = *this;
    result.from_ = from_ + (from * (to_ - from_));
    result.to_ = from_ + (to * (to_ - from_));
    return result;
}

void parallelFor(std::size_t count, const Progress& progress,
                 const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    std::size_t failedIndex = count;

    const auto takeWork = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                progress.check();
                work(index);
                progress.report(static_cast<double>(++finished) / static_cast<double>(count));
            } catch (...) {
                next = count;
                const std::scoped_lock lock(failureMutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < std::min<std::size_t>(progress.threads(), count); ++i) {
            helpers.emplace_back(takeWork);
        }
        takeWork();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace tactus
