#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>

namespace tactus {

/// The handle that every long computation takes: it reports progress, learns of cancellation
/// and says how many threads may be used. Copies share their state and are safe across threads.
class Progress {
public:
    /// `threads` 0 means every core.
    explicit Progress(unsigned threads = 0);

    /// Throws Cancelled after cancel(). Call it, or report(), at least every 20 ms of work.
    void check() const;
    /// Records that this share (0 to 1) of the part is done, then calls check().
    void report(double share) const;
    /// The stretch of this handle's range that one stage fills.
    [[nodiscard]] Progress part(double from, double to) const;

    void cancel() const { state_->cancelled = true; }
    [[nodiscard]] double done() const { return state_->done; }
    [[nodiscard]] unsigned threads() const { return threads_; }

private:
    struct State {
        std::atomic<double> done = 0;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
    unsigned threads_;
    double from_ = 0;
    double to_ = 1;
};

/// Calls `work` for each index below `count` on the handle's threads, reporting as it goes.
/// Rethrows the failure with the lowest index. Split work by the size of the data, never by the
/// number of threads, so that results do not depend on it.
void parallelFor(std::size_t count, const Progress& progress,
                 const std::function<void(std::size_t)>& work);

/// Calls `work` for each index below `count`, handing the threads `blockSize` at a time.
template <class Work>
void forEachInBlocks(std::size_t count, std::size_t blockSize, const Progress& progress,
                     const Work& work) {
    parallelFor((count + blockSize - 1) / blockSize, progress, [&](std::size_t block) {
        const std::size_t end = std::min(count, (block + 1) * blockSize);
        for (std::size_t index = block * blockSize; index < end; ++index) {
            work(index);
        }
    });
}

}  // namespace tactus
