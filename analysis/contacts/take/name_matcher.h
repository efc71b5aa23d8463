#pragma once

#include <cstddef>
#include <vector>

#include "analysis/contacts/take/mapping.h"
#include "analysis/contacts/take/names.h"

namespace tactus::contacts {

/// Maps by the table of names alone. `seen` is the number of frames in which each track is seen;
/// one with none is passed over.
Mapping mapByName(const std::vector<PointName>& names, const std::vector<std::size_t>& seen,
                  bool hasHierarchy);

}  // namespace tactus::contacts
