#include "app/cli/progress_bar.h"

#include <fmt/format.h>

#include <ostream>
#include <utility>

namespace tactus::app {

ProgressBar::ProgressBar(const Streams& streams, Progress progress)
    : terminal_(streams.err), progress_(std::move(progress)) {
    if (!streams.errIsTerminal) {
        return;
    }
    painter_ = std::jthread([this](const std::stop_token& stop) {
        constexpr std::chrono::milliseconds interval(250);
        std::unique_lock lock(mutex_);
        while (!stopped_.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            draw();
        }
    });
}

ProgressBar::~ProgressBar() {
    painter_ = {};
    erase();
}

void ProgressBar::print(std::ostream& stream, const std::string& text) {
    const std::scoped_lock lock(mutex_);
    erase();
    stream << text << std::flush;
}

void ProgressBar::draw() {
    constexpr std::size_t width = 40;
    const double done = progress_.done();
    const std::string filled(static_cast<std::size_t>(done * width), '#');
    terminal_ << fmt::format("\r[{:-<{}}] {:3.0f} %", filled, width, 100 * done) << std::flush;
    drawn_ = true;
}

void ProgressBar::erase() {
    if (std::exchange(drawn_, false)) {
        terminal_ << "\r\x1b[K" << std::flush;
    }
}

}  // namespace tactus::app
