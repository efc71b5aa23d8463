#include "widgets/plot/presentation.h"

#include "widgets/plot/trace_samples.h"

namespace tactus::widgets {
namespace {

using layout::Along;
using layout::Plot;
using layout::Shape;

void widenByFinite(Range& range, double value, double margin = 0) {
    if (std::isfinite(value)) {
        widen(range, {value - margin, value + margin});
    }
}

void includeShapes(Extent& extent, const std::vector<Shape>& shapes, Range x = {}) {
    for (const Shape& shape : shapes) {
        const double radius = shape.kind == Shape::Kind::Circle ? shape.radius : 0;
        for (const layout::Point& point : shape.points) {
            if (x.contains(point.x)) {
                widenByFinite(extent.x, point.x, radius);
                widenByFinite(extent.y, point.y, radius);
                widenByFinite(extent.z, point.z);
            }
            if (shape.kind == Shape::Kind::Pointer) {
                break;
            }
        }
    }
}

Range reachOfMarkings(const Plot& plot, Along axis) {
    Range reach = noRange;
    for (const auto& band : plot.bands) {
        widenByFinite(reach, band.axis == axis ? band.range.from : missing);
        widenByFinite(reach, band.axis == axis ? band.range.to : missing);
    }
    for (const auto& rule : plot.rules) {
        widenByFinite(reach, rule.axis == axis ? rule.value : missing);
    }
    for (const auto& handle : plot.handles) {
        widenByFinite(reach, handle.axis == axis ? handle.value : missing);
    }
    if (plot.image) {
        widen(reach, axis == Along::X ? plot.image->x : plot.image->y);
    }
    return reach;
}

}  // namespace

Presentation::Presentation(layout::Layout layout, const Presentation* earlier,
                           const Progress& progress)
    : layout_(std::move(layout)), time_(layout_.time.value_or(noRange)) {
    summarise(earlier, progress);
    measure();
}

const MinMaxPyramid& Presentation::summary(const Series& series) const {
    return *summaries_.at({series.data(), series.size()});
}

void Presentation::summarise(const Presentation* earlier, const Progress& progress) {
    std::vector<Series> drawn;
    for (const layout::Figure& figure : layout_.figures) {
        if (const auto* plot = std::get_if<Plot>(&figure.content)) {
            std::ranges::transform(plot->traces, std::back_inserter(drawn), &layout::Trace::y);
            for (const layout::Path& path : plot->paths) {
                std::ranges::copy(path.track.axes, std::back_inserter(drawn));
            }
        }
    }
    for (const Series& series : drawn) {
        progress.check();
        const Identity identity{series.data(), series.size()};
        if (earlier && earlier->summaries_.contains(identity)) {
            summaries_[identity] = earlier->summaries_.at(identity);
        } else if (!summaries_.contains(identity)) {
            summaries_[identity] = std::make_shared<MinMaxPyramid>(series);
        }
    }
}

void Presentation::measure() {
    extents_.resize(layout_.figures.size());
    std::multimap<std::string, Range*> linked;
    for (std::size_t i = 0; i < extents_.size(); ++i) {
        if (const auto* plot = std::get_if<Plot>(&layout_.figures[i].content)) {
            extents_[i] = extentOf(*plot);
            linked.emplace(plot->x.link, &extents_[i].x);
            linked.emplace(plot->y.link, &extents_[i].y);
        }
    }
    linked.erase("");
    linked.emplace(layout::timeLink, &time_);
    std::map<std::string, Range> unions;
    for (const auto& [link, range] : linked) {
        widen(unions.emplace(link, noRange).first->second, *range);
    }
    for (const auto& [link, range] : linked) {
        *range = unions[link];
    }
}

Extent Presentation::extentOf(const Plot& plot) const {
    Extent extent{.x = reachOfMarkings(plot, Along::X), .y = yExtentWithin(plot, {})};
    for (const auto& trace : plot.traces) {
        if (!trace.y.empty()) {
            widen(extent.x, {xAt(trace, 0), xAt(trace, trace.y.size() - 1)});
        }
    }
    for (const auto& interval : plot.intervals) {
        widen(extent.x, interval.x);
    }
    for (const auto& path : plot.paths) {
        const std::array reaches{&extent.x, &extent.y, &extent.z};
        for (std::size_t axis = 0; axis < path.track.dimensions(); ++axis) {
            widen(*reaches.at(axis), summary(path.track.axes[axis]).extremes());
        }
    }
    includeShapes(extent, plot.shapes);
    constexpr int momentsSampled = 16;
    for (int i = 0; plot.animation && layout_.time && i <= momentsSampled; ++i) {
        const double t =
            std::lerp(layout_.time->from, layout_.time->to, double(i) / momentsSampled);
        includeShapes(extent, plot.animation(t));
    }
    extent.x = plot.x.range.value_or(extent.x);
    extent.y = plot.y.range.value_or(extent.y);
    return extent;
}

Range Presentation::yExtentWithin(const Plot& plot, Range x) const {
    Extent extent{.y = reachOfMarkings(plot, Along::Y)};
    includeShapes(extent, plot.shapes, x);
    for (const auto& trace : plot.traces) {
        const std::size_t first = std::max<std::size_t>(firstIndexFrom(trace, x.from), 1) - 1;
        const std::size_t last = std::min(firstIndexFrom(trace, x.to) + 1, trace.y.size());
        const Range values = drawnY(trace, summary(trace.y).extremes(first, last));
        widenByFinite(extent.y, values.from);
        widenByFinite(extent.y, values.to);
        if (trace.form == layout::Trace::Form::Bars && !plot.y.logarithmic) {
            widenByFinite(extent.y, trace.offset);
        }
    }
    return extent.y;
}

}  // namespace tactus::widgets
