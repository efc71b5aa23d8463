#pragma once

#include <optional>
#include <vector>

#include "analysis/contacts/corrections.h"
#include "analysis/contacts/triggers.h"

namespace tactus::contacts {

struct ScriptSettings {
    TriggerSettings trigger;
    bool loop = false;  ///< the end joins the start, so a contact held across the seam is one
    std::vector<Correction> corrections;
    /// The spans of a script made elsewhere, to measure and audit in place of finding new ones.
    std::optional<std::vector<Span>> givenSpans;
};

struct Extraction {
    Script script;
    std::vector<Correction> unmatched;
};

/// From distances to an audited script. `take` is null for distance tracks.
Extraction extractScript(const Probes& probes, const Take* take, const ScriptSettings& settings,
                         const Progress& progress);

/// The script of a take with every default, and with the pole that it shows.
Script scriptOf(const Take& take, const Progress& progress);

}  // namespace tactus::contacts
