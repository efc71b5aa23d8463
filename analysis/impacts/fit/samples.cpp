#include "analysis/impacts/fit/samples.h"

#include <algorithm>
#include <limits>

#include "analysis/core/error.h"

namespace tactus::impacts::fit {

Samples::Samples(Track track) : track_(std::move(track)) {
    constexpr std::size_t mostRows = std::numeric_limits<std::uint32_t>::max();
    if (track_.size() > mostRows) {
        throw InputError(tr("A track can have at most %1 samples.").arg(mostRows));
    }
    rows_.reserve(track_.size());
    for (std::size_t row = 0; row < track_.size(); ++row) {
        if (track_.isSeen(row)) {
            rows_.push_back(static_cast<std::uint32_t>(row));
        }
    }
    weights_.assign(rows_.size(), 1);
}

std::size_t Samples::firstAfter(double t, Rows among) const {
    const auto found = std::partition_point(rows_.begin() + among.first, rows_.begin() + among.end,
                                            [&](std::uint32_t row) { return track_.t[row] <= t; });
    return found - rows_.begin();
}

void Samples::remove(const std::vector<std::size_t>& indices) {
    std::size_t kept = 0;
    auto next = indices.begin();
    for (std::size_t index = 0; index < size(); ++index) {
        if (next != indices.end() && *next == index) {
            ++next;
            continue;
        }
        rows_[kept] = rows_[index];
        weights_[kept++] = weights_[index];
    }
    rows_.resize(kept);
    weights_.resize(kept);
}

}  // namespace tactus::impacts::fit
