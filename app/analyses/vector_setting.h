#pragma once

#include <optional>

#include "analysis/core/vector.h"
#include "analysis/layout/settings.h"

namespace tactus::app {

/// An X,Y[,Z] setting for tracks of so many dimensions, if it is given. Throws UsageError.
std::optional<Vector3> vectorOf(const Settings& settings, const std::string& name,
                                std::size_t dimensions);

/// --normal, which must have a direction.
std::optional<Vector3> normalOf(const Settings& settings, std::size_t dimensions);

}  // namespace tactus::app
