#include "app/analyses/sync/selection.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace tactus::app {

layout::Key syncKey(const std::string& kind, const std::vector<std::size_t>& numbers) {
    return fmt::format("{}:{}", kind, fmt::join(numbers, ":"));
}

SyncSelection::SyncSelection(const SyncResult& result, const layout::Key& key) {
    const auto& sounds = result.timeline->sounds;
    std::istringstream parts(key);
    std::getline(parts, kind, ':');
    for (std::size_t value = 0; parts >> value; parts.ignore()) {
        recordings.push_back(value);
    }
    const auto take = [&](auto place) {
        const std::size_t value = *place;
        recordings.erase(place);
        return value;
    };
    // Impulses that are a by-product of lasting sound, such as the clicks of speech, come second.
    const std::size_t usualNumber = *result.overlap || sounds.empty() ? 0 : 1;
    const bool namesSound = kind != "device" && kind != "edit" && !recordings.empty();
    number = namesSound ? take(recordings.begin()) : usualNumber;
    const std::size_t editIndex =
        kind == "edit" && recordings.size() == 2 ? take(recordings.begin() + 1) : 0;
    const bool valid =
        (namesSound || !recordings.empty()) && number <= sounds.size() &&
        (!namesSound || number > 0 || *result.overlap) &&
        std::ranges::all_of(recordings, [&](std::size_t i) { return i < result.inputs->size(); });
    if (!valid) {
        kind.clear();
        recordings.clear();
        number = usualNumber;
    }
    recording = recordings.empty() ? result.timeline->reference : recordings.back();
    if (kind == "edit" && editIndex < result.alignment->edits[recording].size()) {
        edit = &result.alignment->edits[recording][editIndex];
    }
    if (number > 0) {
        impulse = &sounds[number - 1];
        delays = &impulse->delays;
    } else if (*result.overlap) {
        delays = &(*result.overlap)->delays;
    }
}

}  // namespace tactus::app
