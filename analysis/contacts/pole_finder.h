#pragma once

#include <optional>

#include "analysis/contacts/props.h"
#include "analysis/contacts/take/take.h"

namespace tactus::contacts {

/// The upright that the hands hold while the body circles or climbs it, and that the trunk never
/// passes through. Nothing when the take shows none.
std::optional<Rod> findPole(const Take& take, const Progress& progress);

/// A level bar through both hands as they are at one row. Nothing when they are unseen, or not
/// side by side.
std::optional<Rod> barThroughHands(const Take& take, std::size_t row);

}  // namespace tactus::contacts
