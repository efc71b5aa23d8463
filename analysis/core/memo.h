#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "analysis/core/progress.h"

namespace tactus {

/// The values of a pure function for its latest list of keys. A step of a dragged threshold changes
/// few of the keys, and only those are computed again. Safe across threads.
template <class Key, class Value>
class Memo {
public:
    using Values = std::vector<std::shared_ptr<const Value>>;

    /// A key that is out of rising order may be computed again.
    template <class Compute>
    Values valuesFor(std::vector<Key> keys, const Progress& progress,
                     const Compute& compute) const {
        const std::scoped_lock lock(mutex_);
        Values values(keys.size());
        std::vector<std::size_t> unknown;
        for (std::size_t i = 0, old = 0; i < keys.size(); ++i) {
            while (old < keys_.size() && keys_[old] < keys[i]) {
                ++old;
            }
            if (old < keys_.size() && keys_[old] == keys[i]) {
                values[i] = values_[old];
            } else {
                unknown.push_back(i);
            }
        }
        constexpr std::size_t keysAtOnce = 32;  // fewer are not worth a thread
        forEachInBlocks(unknown.size(), keysAtOnce, progress, [&](std::size_t i) {
            values[unknown[i]] = std::make_shared<const Value>(compute(keys[unknown[i]]));
        });
        keys_ = std::move(keys);
        values_ = values;
        return values;
    }

private:
    mutable std::mutex mutex_;
    mutable std::vector<Key> keys_;
    mutable Values values_;
};

}  // namespace tactus
