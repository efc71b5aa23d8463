#include "analysis/sound/links/arrangement.h"

#include <algorithm>

namespace tactus::sound {

std::vector<Tie> tiesOf(const std::vector<Link>& links) {
    std::vector<Tie> ties;
    std::ranges::transform(links, std::back_inserter(ties), &Link::tie);
    return ties;
}

Arrangement::Arrangement(const std::vector<Link>& links, const std::vector<Edits>& edits)
    : ties_(tiesOf(links)), moves_(edits.size()) {
    const Clocks clocks = placeRecordings(edits, ties_, 0);
    for (const Tie& tie : ties_) {
        misses_.push_back(clocks[tie.b].inRecording(clocks[tie.a].onTimeline(tie.timeInA)) -
                          tie.timeInB);
    }
}

double Arrangement::missOf(std::size_t link) const {
    return misses_[link] + moves_[ties_[link].b] - moves_[ties_[link].a];
}

}  // namespace tactus::sound
