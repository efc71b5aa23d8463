#include "app/analyses/sync/result.h"

#include <algorithm>

namespace tactus::app {

Range SyncResult::spanOf(std::size_t recording) const {
    const sound::Clock& clock = timeline->clocks[recording];
    return clock.spanOf(inputs->recordings[recording].duration());
}

Range SyncResult::span() const {
    Range all = spanOf(timeline->reference);
    for (std::size_t i = 0; i < inputs->size(); ++i) {
        all = timeline->holds(i) ? sound::hullOf(all, spanOf(i)) : all;
    }
    return all;
}

Range SyncResult::shownSpan() const {
    Range all = spanOf(0);
    for (std::size_t i = 1; i < inputs->size(); ++i) {
        all = sound::hullOf(all, spanOf(i));
    }
    return all;
}

}  // namespace tactus::app
