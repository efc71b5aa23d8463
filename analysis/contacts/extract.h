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

/// From distances to an audited script. It remembers its last one, so that the next costs only
/// what the settings change: one pairing's spans for a dragged threshold.
class Extractor {
public:
    /// `take` is null for distance tracks.
    Extractor(Probes probes, const Take* take);

    Extraction extract(const ScriptSettings& settings, const Progress& progress);

private:
    /// What one probe gives by itself.
    struct Lane {
        Trigger suggested;
        Hysteresis band;  ///< that `spans` were found with
        std::vector<Span> spans;
    };

    std::vector<Trigger> triggersFor(const TriggerSettings& settings, const Progress& progress);
    std::vector<Span> foundSpans(const std::vector<Trigger>& triggers,
                                 const TriggerSettings& settings, const Progress& progress);
    void measureSpans(Script& script, const Progress& progress);
    void addTimelines(Script& script) const;

    Probes probes_;
    std::optional<Take> take_;
    std::vector<TimedRodPoint> hips_;
    std::optional<Method> method_;  ///< of `lanes_`
    std::vector<Lane> lanes_;
    std::vector<Span> measured_;  ///< by t0
};

/// The script of a take with every default, and with the pole that it shows.
Script scriptOf(const Take& take, const Progress& progress);

}  // namespace tactus::contacts
