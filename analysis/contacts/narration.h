#pragma once

#include <vector>

#include "analysis/contacts/script.h"

namespace tactus::contacts {

/// One line of the choreography.
struct Phrase {
    Range time;  ///< of no length for a moment
    Text words;
};

/// The script as a teacher would call it, in time order. Steps in a row are one phrase.
std::vector<Phrase> narrate(const Script& script);

}  // namespace tactus::contacts
