#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "analysis/core/progress.h"
#include "app/cli/invocation.h"

namespace tactus::app {

/// Shows a Progress on the terminal while it lives, once the work has taken a noticeable time.
class ProgressBar {
public:
    ProgressBar(const Streams& streams, Progress progress);
    ~ProgressBar();

    /// Prints on one of the streams without running into the bar.
    void print(std::ostream& stream, const std::string& text);

private:
    void draw();
    void erase();

    std::ostream& terminal_;
    Progress progress_;
    std::mutex mutex_;
    std::condition_variable_any stopped_;
    bool drawn_ = false;
    std::jthread painter_;
};

}  // namespace tactus::app
