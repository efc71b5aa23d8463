#pragma once

#include <optional>
#include <vector>

#include "app/analyses/sync/result.h"

namespace tactus::app {

/// A key such as "pair:1:0:2": a kind and its numbers. Sounds count from 1, and 0 is the overlap.
layout::Key syncKey(const std::string& kind, const std::vector<std::size_t>& numbers);

/// What the views show for a selected key. A key that names nothing selects nothing.
struct SyncSelection {
    SyncSelection(const SyncResult& result, const layout::Key& key);

    std::string kind;        ///< device, edit, sound, arrival, pair, triangle, or empty
    std::size_t number = 0;  ///< of the sound in the matrix
    const sound::Delays* delays = nullptr;        ///< null when nothing is shared
    const sound::SharedSound* impulse = nullptr;  ///< null for the overlap
    std::vector<std::size_t> recordings;          ///< that the key names
    const sound::Edit* edit = nullptr;
    std::size_t recording = 0;  ///< the last of those, or the reference
};

}  // namespace tactus::app
