#pragma once

#include <QLineF>
#include <QRectF>
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "widgets/plot/presentation.h"

namespace tactus::widgets {

/// One axis between values and pixels.
class Scale {
public:
    Scale() = default;
    /// `pixels` runs backwards on an axis that points up.
    Scale(Range values, Range pixels, bool logarithmic);

    [[nodiscard]] double toPixel(double value) const {
        return pixels_.from + ((spread(value) - origin_) * slope_);
    }
    [[nodiscard]] double toValue(double pixel) const;
    [[nodiscard]] Range values() const { return values_; }
    [[nodiscard]] bool isLogarithmic() const { return logarithmic_; }
    [[nodiscard]] bool isReversed() const { return slope_ < 0; }
    /// Enough decimals to tell one pixel from the next.
    [[nodiscard]] int decimalsAt(double pixel) const;

    /// The values in view once the content has moved by some pixels.
    [[nodiscard]] Range panned(double pixels) const;
    /// The values in view once the content has grown by `factor` round a pixel.
    [[nodiscard]] Range zoomed(double pixel, double factor) const;

private:
    [[nodiscard]] double spread(double value) const {
        constexpr double farBelowAnyAxis = 1e-200;
        return logarithmic_ ? std::log10(std::max(value, farBelowAnyAxis)) : value;
    }

    Range values_{0, 1};
    Range pixels_{0, 1};
    bool logarithmic_ = false;
    double origin_ = 0;
    double slope_ = 1;
};

/// What the user has chosen to see of one figure. What is not chosen fits the data.
struct Zoom {
    std::optional<Range> x;
    std::optional<Range> y;
    double yaw = 0.6;    ///< radians round the up axis
    double pitch = 0.3;  ///< radians above the floor

    bool operator==(const Zoom&) const = default;
};

/// An orthographic view of three dimensions.
struct Camera {
    layout::Point centre;
    layout::Point right;
    layout::Point up;
};

/// Maps a plot's coordinates to pixels.
struct Viewport {
    QRectF area;
    Scale x;
    Scale y;
    std::optional<Camera> camera;

    [[nodiscard]] QPointF map(const layout::Point& point) const;
    /// Where a direction points on screen; shorter than 1 when it points into the screen.
    [[nodiscard]] QPointF direction(const layout::Point& vector) const;
    [[nodiscard]] const Scale& along(layout::Along axis) const {
        return axis == layout::Along::X ? x : y;
    }
    /// From edge to edge of the area, at one value of an axis.
    [[nodiscard]] QLineF ruleAt(layout::Along axis, double value) const;
};

inline bool isTurnable(const layout::Plot& plot) {
    return plot.space == layout::Plot::Space::YUp || plot.space == layout::Plot::Space::ZUp;
}

/// `time` is the cursor's, for a plot that follows a moving point.
Viewport viewportOf(const Presentation& presentation, std::size_t figure, const QRectF& area,
                    const Zoom& zoom, double time);

/// The smallest of 1, 2 or 5 times a power of ten that is at least `step`.
double roundStep(double step);

}  // namespace tactus::widgets
