#pragma once

#include <optional>
#include <vector>

#include "analysis/sound/rhythm/repeats.h"
#include "analysis/sound/rhythm/trellis.h"

namespace tactus::sound {

/// How the sounds of two recordings line up by when they begin.
struct Rhythm {
    Course course;
    double correlation = 0;  ///< of the rises along the course, over all of a
    /// So many sounds match that chance is ruled out. A few give an offset, but the shots of one
    /// burst would also fit those of another.
    bool isRich = false;
    std::vector<Rival> rivals;

    /// Whether a rival that is no echo matches about as well as the chosen lag.
    [[nodiscard]] bool isAmbiguous() const;
};

/// Searches all of b for all of a, at about this pace. Nothing if no lag stands out.
std::optional<Rhythm> matchRhythm(const Recording& a, const Recording& b, double pace,
                                  const Progress& progress);

/// The pace, within a tenth of 1, at which a fits b best; 1 if none stands out.
double likeliestPace(const Recording& a, const Recording& b, const Progress& progress);

/// The same sounds, matched at one of their rivals instead.
Rhythm movedToRival(Rhythm rhythm, const Rival& rival);

}  // namespace tactus::sound
