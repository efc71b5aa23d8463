#pragma once

#include <map>
#include <memory>

#include "analysis/layout/layout.h"
#include "widgets/plot/min_max_pyramid.h"

namespace tactus::widgets {

/// How far a plot's data reaches along each axis.
struct Extent {
    Range x = noRange;
    Range y = noRange;
    Range z = noRange;
};

/// A layout with all that makes it quick to draw. It is built off the window's thread.
class Presentation {
public:
    /// Summaries of series that `earlier` had too are shared with it.
    explicit Presentation(layout::Layout layout, const Presentation* earlier = nullptr,
                          const Progress& progress = Progress());

    [[nodiscard]] const layout::Layout& layout() const { return layout_; }
    /// Of a trace's y, or of an axis of a path.
    [[nodiscard]] const MinMaxPyramid& summary(const Series& series) const;
    /// Linked axes have the extent of all that they are linked to.
    [[nodiscard]] const Extent& extent(std::size_t figure) const { return extents_[figure]; }
    /// The y values of a plot that lie within a range of x.
    [[nodiscard]] Range yExtentWithin(const layout::Plot& plot, Range x) const;
    /// What the time cursor can cover; empty when nothing has a time.
    [[nodiscard]] Range time() const { return time_; }

private:
    using Identity = std::pair<const double*, std::size_t>;

    void summarise(const Presentation* earlier, const Progress& progress);
    void measure();
    [[nodiscard]] Extent extentOf(const layout::Plot& plot) const;

    layout::Layout layout_;
    std::map<Identity, std::shared_ptr<const MinMaxPyramid>> summaries_;
    std::vector<Extent> extents_;
    Range time_ = noRange;
};

}  // namespace tactus::widgets
