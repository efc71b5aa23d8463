#pragma once

#include <memory>

#include "analysis/layout/settings.h"

namespace tactus::app {

/// One step of an analysis, computed again only when the settings that it depends on change.
/// A step's key includes the keys of the steps before it.
///
///     const auto tracks = tracks_.get(settings.only(importNames), [&] { return read(...); });
template <class Result>
class Stage {
public:
    template <class Compute>
    std::shared_ptr<const Result> get(const Settings& key, const Compute& compute) {
        if (!result_ || key != key_) {
            result_ = std::make_shared<const Result>(compute());
            key_ = key;
        }
        return result_;
    }

    /// The latest result, or null.
    [[nodiscard]] const std::shared_ptr<const Result>& latest() const { return result_; }

private:
    Settings key_;
    std::shared_ptr<const Result> result_;
};

}  // namespace tactus::app
