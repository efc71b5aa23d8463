#pragma once

#include <QFontMetricsF>
#include <QRectF>
#include <vector>

#include "analysis/layout/layout.h"

namespace tactus::widgets {

/// A figure's place on its page.
struct Placement {
    std::size_t figure = 0;  ///< in Layout::figures
    int row = 0;
    Range across{0, 1};         ///< as shares of the page's width
    bool showsXNumbers = true;  ///< false above a plot that has the same x axis
    double leftMargin = 0;      ///< the same down a column, so that its x axes line up
};

/// The figures that are seen together: one tab of a panel, or one figure of a report.
struct Page {
    Text title;
    std::vector<Placement> placements;
    std::vector<double> rowShares;
    std::vector<double> leastRowHeights;

    [[nodiscard]] double leastHeight() const;
    /// Each row gets its least height, and its share of the rest.
    [[nodiscard]] QRectF frameOf(const Placement& placement, QSizeF size) const;
};

std::vector<Page> pagesOf(const layout::Layout& layout, layout::Figure::Panel panel,
                          const QFontMetricsF& metrics);

}  // namespace tactus::widgets
