// Times the real window on the files that it is given: bench_window FILE...
// It prints one JSON object of milliseconds, which bench/window.py puts into a table.

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <iostream>
#include <nlohmann/json.hpp>

#include "analysis/core/statistics.h"
#include "app/window/main_window.h"

namespace tactus::app {
namespace {

double millisecondsOf(const std::function<void()>& act) {
    QElapsedTimer timer;
    timer.start();
    act();
    return 1e-6 * static_cast<double>(timer.nsecsElapsed());
}

class WindowBench {
public:
    WindowBench() {
        window_.setWindowState(Qt::WindowNoState);
        window_.resize(1920, 1080);
        window_.show();
        runUntil([] { return true; });
    }

    Json measure(const Paths& files) {
        Json figures;
        figures["open"] = millisecondsOf([&] {
            window_.files().open(files);
            figures["stall"] = runUntilIdle();
        });
        if (!workspace_.current()) {
            throw std::runtime_error("The files did not open");
        }
        figures["zoom"] = median(zoom());
        figures["pan"] = median(pan());
        const std::vector<double> steps = dragThreshold();
        figures["drag"] = median(steps);
        figures["slowest"] = quantile(steps, 1);
        figures["cancel"] = cancel(figures["open"].get<double>() / 3);
        return figures;
    }

private:
    /// Returns the longest time for which the event loop was held up.
    static double runUntil(const std::function<bool()>& isDone) {
        double longest = 0;
        do {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
        } while (!isDone());
        return longest;
    }

    double runUntilIdle() {
        const auto isIdle = [&] { return workspace_.jobs().running().empty(); };
        const double longest = runUntil(isIdle);
        return std::max(longest, runUntil(isIdle));
    }

    [[nodiscard]] widgets::FigureView* timePlot(bool withHandle) const {
        for (widgets::FigureView* view : window_.documentView()->figureViews()) {
            const layout::Plot* plot = view->figurePainter().plot();
            if (plot && plot->x.link == layout::timeLink &&
                (!withHandle || !plot->handles.empty())) {
                return view;
            }
        }
        return nullptr;
    }

    /// For each step, the time from an input event to the end of the repaint.
    static std::vector<double> repaintTimes(int steps, const std::function<void(int)>& input) {
        std::vector<double> times(steps);
        for (int step = 0; step < steps; ++step) {
            times[step] = millisecondsOf([&] {
                input(step);
                QApplication::processEvents();
            });
        }
        return times;
    }

    std::vector<double> zoom() {
        widgets::FigureView* plot = timePlot(false);
        return !plot ? std::vector<double>() : repaintTimes(8, [&](int) {
            const QPointF middle = plot->figurePainter().viewport().area.center();
            QWheelEvent notch(middle, plot->mapToGlobal(middle), {}, {0, 120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(plot, &notch);
        });
    }

    std::vector<double> pan() {
        widgets::FigureView* plot = timePlot(false);
        if (!plot) {
            return {};
        }
        const QPoint start =
            plot->figurePainter().viewport().area.topLeft().toPoint() + QPoint(20, 2);
        QTest::mousePress(plot, Qt::LeftButton, {}, start);
        auto times = repaintTimes(
            30, [&](int step) { QTest::mouseMove(plot, start + QPoint(5 + (5 * step), 0)); });
        QTest::mouseRelease(plot, Qt::LeftButton, {}, start);
        runUntilIdle();
        return times;
    }

    /// Up to the top of the plot, so that some steps lose events and others do not.
    std::vector<double> dragThreshold() {
        widgets::FigureView* plot = timePlot(true);
        if (!plot) {
            return {};
        }
        const layout::Handle handle = plot->figurePainter().plot()->handles.front();
        const QPoint start =
            plot->figurePainter().viewport().ruleAt(handle.axis, handle.value).center().toPoint();
        const double room = start.y() - plot->figurePainter().viewport().area.top();
        QTest::mousePress(plot, Qt::LeftButton, {}, start);
        auto times = repaintTimes(15, [&](int step) {
            QTest::mouseMove(plot, start - QPoint(0, qRound(room * (1 + step) / 17)));
            runUntil([&] { return !workspace_.current()->isBusy(); });
        });
        QTest::mouseRelease(plot, Qt::LeftButton, {}, start);
        return times;
    }

    double cancel(double afterMilliseconds) {
        workspace_.current()->reload();
        QTest::qWait(qRound(afterMilliseconds));
        return millisecondsOf([&] {
            workspace_.cancelJobs();
            runUntil([&] { return workspace_.jobs().running().empty(); });
        });
    }

    Appearance appearance_;
    Workspace workspace_;
    MainWindow window_{workspace_, appearance_};
};

}  // namespace
}  // namespace tactus::app

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::cout << tactus::app::WindowBench().measure({argv + 1, argv + argc}) << '\n';
}
