#pragma once

#include <nlohmann/json.hpp>

#include "analysis/core/vector.h"
#include "app/analyses/analysis.h"

// From the values of an analysis to those of its document and its figures.
namespace tactus::app {

inline Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

inline layout::Point pointOf(const Vector3& position) {
    return {position.x(), position.y(), position.z()};
}

}  // namespace tactus::app
