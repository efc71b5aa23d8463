#pragma once

#include <vector>

#include "analysis/contacts/script.h"
#include "analysis/contacts/take/take.h"

namespace tactus::contacts {

/// s. A runner's flight is shorter than a jump's.
inline constexpr double shortestJump = 0.3;
/// s. A jump that lasts longer rises more than 1.2 m.
inline constexpr double longestFlight = 1;

/// Contacts with things that the take does not show. Where `spans` leave the body without support
/// for longer than a jump, a hand or foot that stays put while the body moves is on a hold.
std::vector<Span> findHolds(const Take& take, const std::vector<Span>& spans, double step,
                            const Progress& progress);

}  // namespace tactus::contacts
