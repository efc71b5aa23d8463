#include "widgets/plot/arrangement.h"

#include <algorithm>
#include <numeric>

#include "widgets/language.h"

namespace tactus::widgets {
namespace {

using layout::Figure;
using layout::Plot;
using FigureRow = std::vector<std::size_t>;

const Plot* plotIn(const Figure& figure) {
    return std::get_if<Plot>(&figure.content);
}

std::string xLinkOf(const Figure& figure) {
    const Plot* plot = plotIn(figure);
    return plot && plot->space == Plot::Space::Graph ? plot->x.link : "";
}

double leftMarginOf(const Figure& figure, const QFontMetricsF& metrics) {
    constexpr double widestLaneName = 150;
    double margin = metrics.height() + metrics.horizontalAdvance("-0.000") + 12;
    if (const Plot* plot = plotIn(figure)) {
        for (const Text& lane : plot->y.lanes) {
            margin = std::max(
                margin, std::min(metrics.horizontalAdvance(shown(lane)) + 14, widestLaneName));
        }
    }
    return std::ceil(margin);
}

double leastHeightOf(const Figure& figure, bool showsXNumbers, const QFontMetricsF& metrics) {
    const Plot* plot = plotIn(figure);
    const double lines = !plot                   ? 9
                         : plot->y.lanes.empty() ? 3.5
                                                 : static_cast<double>(plot->y.lanes.size());
    return (lines + (showsXNumbers ? 4.5 : 2)) * metrics.height();
}

void placeAcross(Page& page, const FigureRow& row, const std::vector<Figure>& figures) {
    const auto widthOf = [&](std::size_t index) {
        return figures[index].beside ? figures[index].size : 1;
    };
    const double total = std::transform_reduce(row.begin(), row.end(), 0.0, std::plus(), widthOf);
    double left = 0;
    for (const std::size_t index : row) {
        const double right = left + (widthOf(index) / total);
        page.placements.push_back({.figure = index,
                                   .row = static_cast<int>(page.rowShares.size()),
                                   .across = {left, right}});
        left = right;
    }
    page.rowShares.push_back(figures[row.front()].size);
}

/// Plots of one x axis that start at the same edge get the same width and margin, unless two of
/// them share a row.
void lineUp(std::vector<Placement>& placements, const std::vector<Figure>& figures) {
    const auto sharesAxis = [&](const Placement& a, const Placement& b) {
        return !xLinkOf(figures[a.figure]).empty() &&
               xLinkOf(figures[a.figure]) == xLinkOf(figures[b.figure]);
    };
    const auto hasTwin = [&](const Placement& one) {
        return std::ranges::any_of(placements, [&](const Placement& other) {
            return &other != &one && other.row == one.row && sharesAxis(one, other);
        });
    };
    for (Placement& one : placements) {
        for (const Placement& other : placements) {
            if (sharesAxis(one, other) && one.across.from == other.across.from) {
                one.leftMargin = std::max(one.leftMargin, other.leftMargin);
                one.across.to =
                    hasTwin(other) ? one.across.to : std::min(one.across.to, other.across.to);
            }
        }
    }
    for (Placement& one : placements) {
        one.showsXNumbers = std::ranges::none_of(placements, [&](const Placement& other) {
            return other.row == one.row + 1 && other.across == one.across && sharesAxis(one, other);
        });
    }
}

Page pageOf(const std::vector<FigureRow>& rows, const std::vector<Figure>& figures,
            const QFontMetricsF& metrics) {
    const Figure& first = figures[rows.front().front()];
    Page page{.title = first.page.empty() ? first.title : first.page,
              .leastRowHeights = std::vector<double>(rows.size())};
    for (const FigureRow& row : rows) {
        placeAcross(page, row, figures);
    }
    for (Placement& placement : page.placements) {
        placement.leftMargin = leftMarginOf(figures[placement.figure], metrics);
    }
    lineUp(page.placements, figures);
    for (const Placement& placement : page.placements) {
        double& least = page.leastRowHeights[placement.row];
        least = std::max(
            least, leastHeightOf(figures[placement.figure], placement.showsXNumbers, metrics));
    }
    return page;
}

}  // namespace

double Page::leastHeight() const {
    return std::reduce(leastRowHeights.begin(), leastRowHeights.end());
}

QRectF Page::frameOf(const Placement& placement, QSizeF size) const {
    const double perShare = std::max(0.0, size.height() - leastHeight()) /
                            std::reduce(rowShares.begin(), rowShares.end());
    const auto topOf = [&](int row) {
        return std::floor(std::reduce(leastRowHeights.begin(), leastRowHeights.begin() + row) +
                          (perShare * std::reduce(rowShares.begin(), rowShares.begin() + row)));
    };
    return {QPointF(std::round(placement.across.from * size.width()), topOf(placement.row)),
            QPointF(std::round(placement.across.to * size.width()), topOf(placement.row + 1))};
}

std::vector<Page> pagesOf(const layout::Layout& layout, Figure::Panel panel,
                          const QFontMetricsF& metrics) {
    std::vector<Text> names;
    std::vector<std::vector<FigureRow>> rowsOfPages;
    for (std::size_t index = 0; index < layout.figures.size(); ++index) {
        const Figure& figure = layout.figures[index];
        if (figure.panel != panel) {
            continue;
        }
        const auto page =
            static_cast<std::size_t>(std::ranges::find(names, figure.page) - names.begin());
        if (page == names.size()) {
            names.push_back(figure.page);
            rowsOfPages.emplace_back();
        }
        if (!figure.beside || rowsOfPages[page].empty()) {
            rowsOfPages[page].emplace_back();
        }
        rowsOfPages[page].back().push_back(index);
    }
    std::vector<Page> pages;
    pages.reserve(rowsOfPages.size());
    for (const auto& rows : rowsOfPages) {
        pages.push_back(pageOf(rows, layout.figures, metrics));
    }
    return pages;
}

}  // namespace tactus::widgets
