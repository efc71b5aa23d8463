#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/contacts/probes.h"

namespace tactus::contacts {

enum class Method : char {
    Adaptive,  ///< thresholds from the take itself, and speed as well as distance
    Schmitt,   ///< the published trigger
};

// The published thresholds, in metres.
inline constexpr Hysteresis publishedHandBand{0.09, 0.14};
inline constexpr Hysteresis publishedLegBand{0.055, 0.10};
inline constexpr Hysteresis publishedFloorBand{0.035, 0.075};

struct TriggerSettings {
    Method method = Method::Adaptive;
    /// m, for every pairing. One that is given alone moves the other only to stay clear of it.
    std::optional<double> on;
    std::optional<double> off;
    std::map<std::string, Hysteresis> bands;  ///< by Pairing::name(); outranks `on` and `off`
    /// A floor contact is a drag when more than `dragShare` of its frames are faster than this.
    double dragSpeed = 0.35;  ///< m/s
    double dragShare = 0.37;
};

/// A track of any other name has the hand's.
Hysteresis publishedBandOf(const Pairing& pairing);

/// Whether a body at this pace (m/s) is walking or running, so that its feet are judged by speed.
bool isGait(double pace, double scale);
/// m/s: a foot lands below `on` and leaves above `off`.
Hysteresis footSpeedBand(double pace, double scale);

/// The thresholds that a method chooses for a probe.
Trigger suggestedTrigger(const Probe& probe, const Probes& probes, Method method);

/// The same with what the user has set. Throws UsageError on a band that is upside down.
Trigger withGivenBand(Trigger trigger, const TriggerSettings& settings);

}  // namespace tactus::contacts
