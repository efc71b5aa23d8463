#include "widgets/plot/viewport.h"

#include <numeric>

namespace tactus::widgets {
namespace {

using layout::Plot;
using layout::Point;

constexpr double marginShare = 0.05;

double dot(const Point& a, const Point& b) {
    return (a.x * b.x) + (a.y * b.y) + (a.z * b.z);
}

double middleOf(Range range) {
    return isEmpty(range) ? 0 : std::midpoint(range.from, range.to);
}

Range around(double middle, double length) {
    return {middle - (length / 2), middle + (length / 2)};
}

/// Whole decades, so that there are labels, and not so many that near-zeros take the room.
Range wholeDecades(Range range) {
    constexpr double deepestRatio = 1e-6;
    const double top = range.to > 0 ? range.to : 1;
    const double from = std::floor(std::log10(std::max(range.from, top * deepestRatio)));
    return {std::pow(10.0, from), std::max(top * 1.5, std::pow(10.0, from + 1))};
}

/// A range that an axis can show: it has a length that doubles resolve.
Range showable(Range range, bool logarithmic) {
    constexpr double finestShare = 1e-11;
    constexpr double largestValue = 1e100;
    if (isEmpty(range) || std::max(-range.from, range.to) > largestValue) {
        return logarithmic ? Range{1, 10} : Range{0, 1};
    }
    if (logarithmic) {
        return range.from > 0 && range.to >= 9.99 * range.from ? range : wholeDecades(range);
    }
    const double middle = middleOf(range);
    if (range.length() < 1 / largestValue) {
        return around(middle, middle == 0 ? 2 : std::abs(middle) / 5);
    }
    return range.length() < finestShare * std::abs(middle)
               ? around(middle, finestShare * std::abs(middle))
               : range;
}

Range withMargins(Range range, bool logarithmic) {
    if (logarithmic) {
        return wholeDecades(showable(range, true));
    }
    // Rounding keeps the axis still while the data under it changes a little.
    range = showable(range, false);
    const double step = roundStep(marginShare * range.length());
    return {step * std::floor((range.from / step) - 0.25),
            step * std::ceil((range.to / step) + 0.25)};
}

Range fittedX(const Plot& plot, const Extent& extent) {
    const bool fillsTheWidth = plot.x.range || plot.x.link == layout::timeLink || plot.image;
    return fillsTheWidth ? extent.x : withMargins(extent.x, plot.x.logarithmic);
}

Range fittedY(const Presentation& presentation, const Plot& plot, const Extent& extent,
              const Zoom& zoom) {
    if (plot.y.range || plot.image) {
        return extent.y;
    }
    if (!plot.y.lanes.empty()) {
        return {-0.5, static_cast<double>(plot.y.lanes.size()) - 0.5};
    }
    const bool followsX = zoom.x && plot.y.link.empty() && plot.space == Plot::Space::Graph;
    const Range visible = followsX ? presentation.yExtentWithin(plot, *zoom.x) : noRange;
    return withMargins(isEmpty(visible) ? extent.y : visible, plot.y.logarithmic);
}

Camera cameraOf(const Plot& plot, const Extent& extent, const Zoom& zoom, double time) {
    const Point right{std::cos(zoom.yaw), 0, -std::sin(zoom.yaw)};
    const Point up{-std::sin(zoom.yaw) * std::sin(zoom.pitch), std::cos(zoom.pitch),
                   -std::cos(zoom.yaw) * std::sin(zoom.pitch)};
    const auto inDataAxes = [&](const Point& yUp) {
        return plot.space == Plot::Space::ZUp ? Point{yUp.x, -yUp.z, yUp.y} : yUp;
    };
    const Point middle{middleOf(extent.x), middleOf(extent.y), middleOf(extent.z)};
    const Point followed = plot.follow ? plot.follow(time) : middle;
    return {std::isnan(dot(followed, followed)) ? middle : followed, inDataAxes(right),
            inDataAxes(up)};
}

/// The width that holds the scene however it is turned.
double diameterOf(const Plot& plot, const Extent& extent) {
    const auto lengthOf = [](Range range) { return isEmpty(range) ? 0 : range.length(); };
    return plot.follow ? 2 * plot.followRadius
                       : std::hypot(lengthOf(extent.x), lengthOf(extent.y), lengthOf(extent.z));
}

}  // namespace

Scale::Scale(Range values, Range pixels, bool logarithmic)
    : values_(values),
      pixels_(pixels),
      logarithmic_(logarithmic),
      origin_(spread(values.from)),
      slope_(pixels.length() / (spread(values.to) - origin_)) {}

double Scale::toValue(double pixel) const {
    const double spreadValue = origin_ + ((pixel - pixels_.from) / slope_);
    return logarithmic_ ? std::pow(10.0, spreadValue) : spreadValue;
}

int Scale::decimalsAt(double pixel) const {
    const double step = std::abs(toValue(pixel + 1) - toValue(pixel));
    return static_cast<int>(std::clamp(std::ceil(-std::log10(step)), 0.0, 12.0));
}

Range Scale::panned(double pixels) const {
    return {toValue(pixels_.from - pixels), toValue(pixels_.to - pixels)};
}

Range Scale::zoomed(double pixel, double factor) const {
    return {toValue(pixel + ((pixels_.from - pixel) / factor)),
            toValue(pixel + ((pixels_.to - pixel) / factor))};
}

QPointF Viewport::map(const Point& point) const {
    if (!camera) {
        return {x.toPixel(point.x), y.toPixel(point.y)};
    }
    const Point offset{point.x - camera->centre.x, point.y - camera->centre.y,
                       point.z - camera->centre.z};
    return {x.toPixel(dot(offset, camera->right)), y.toPixel(dot(offset, camera->up))};
}

QPointF Viewport::direction(const Point& vector) const {
    const QPointF flat = camera ? QPointF(dot(vector, camera->right), dot(vector, camera->up))
                                : QPointF(vector.x, vector.y);
    const double length = std::sqrt(dot(vector, vector));
    return length > 0 ? QPointF(flat.x(), y.isReversed() ? -flat.y() : flat.y()) / length
                      : QPointF();
}

QLineF Viewport::ruleAt(layout::Along axis, double value) const {
    const double pixel = along(axis).toPixel(value);
    return axis == layout::Along::X ? QLineF(pixel, area.top(), pixel, area.bottom())
                                    : QLineF(area.left(), pixel, area.right(), pixel);
}

Viewport viewportOf(const Presentation& presentation, std::size_t figure, const QRectF& area,
                    const Zoom& zoom, double time) {
    const Plot& plot = std::get<Plot>(presentation.layout().figures[figure].content);
    const Extent& extent = presentation.extent(figure);
    Viewport viewport{.area = area};
    Range x = around(0, diameterOf(plot, extent));
    Range y = x;
    if (isTurnable(plot)) {
        viewport.camera = cameraOf(plot, extent, zoom, time);
    } else {
        x = fittedX(plot, extent);
        y = fittedY(presentation, plot, extent, zoom);
    }
    x = showable(zoom.x.value_or(x), plot.x.logarithmic);
    y = showable(zoom.y.value_or(y), plot.y.logarithmic);
    if (plot.space != Plot::Space::Graph) {
        const double perPixel = std::max(x.length() / area.width(), y.length() / area.height());
        x = around(middleOf(x), perPixel * area.width());
        y = around(middleOf(y), perPixel * area.height());
    }
    const bool pointsDown = (plot.y.reversed || !plot.y.lanes.empty()) && !viewport.camera;
    viewport.x = Scale(x, {area.left(), area.right()}, plot.x.logarithmic);
    viewport.y =
        Scale(y, pointsDown ? Range{area.top(), area.bottom()} : Range{area.bottom(), area.top()},
              plot.y.logarithmic);
    return viewport;
}

double roundStep(double step) {
    const double decade = std::pow(10.0, std::floor(std::log10(step)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * decade >= step) {
            return multiple * decade;
        }
    }
    return 10 * decade;
}

}  // namespace tactus::widgets
