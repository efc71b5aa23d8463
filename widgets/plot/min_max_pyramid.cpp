#include "widgets/plot/min_max_pyramid.h"

namespace tactus::widgets {
namespace {

constexpr std::size_t fanOut = 16;

}  // namespace

MinMaxPyramid::MinMaxPyramid(Series values) : values_(std::move(values)) {
    for (std::size_t count = values_.size() / fanOut; count > 0; count /= fanOut) {
        std::vector<Range> level(count, noRange);
        for (std::size_t i = 0; i < count; ++i) {
            include(level[i], levels_.size(), i * fanOut, (i + 1) * fanOut);
        }
        levels_.push_back(std::move(level));
    }
}

Range MinMaxPyramid::extremes(std::size_t first, std::size_t last) const {
    Range range = noRange;
    std::size_t level = 0;
    // The ragged ends are read on each level; the whole blocks between them on the next.
    for (; first + (2 * fanOut) <= last; ++level) {
        const std::size_t firstBlock = (first + fanOut - 1) / fanOut;
        const std::size_t lastBlock = last / fanOut;
        include(range, level, first, firstBlock * fanOut);
        include(range, level, lastBlock * fanOut, last);
        first = firstBlock;
        last = lastBlock;
    }
    include(range, level, first, last);
    return range;
}

void MinMaxPyramid::include(Range& range, std::size_t level, std::size_t first,
                            std::size_t last) const {
    Range found = range;
    for (std::size_t i = first; i < last; ++i) {
        widen(found, level == 0 ? Range{values_[i], values_[i]} : levels_[level - 1][i]);
    }
    range = found;
}

}  // namespace tactus::widgets
