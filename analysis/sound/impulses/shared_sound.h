#pragma once

#include <string>
#include <vector>

#include "analysis/sound/delays.h"
#include "analysis/sound/recording.h"

namespace tactus::sound {

/// Where one impulsive sound lies in each recording, before it is measured.
struct Sighting {
    explicit Sighting(std::size_t recordings) : times(recordings, missing), byHand(recordings) {}

    std::vector<double> times;  ///< `missing` in a recording that lacks it
    std::vector<bool> byHand;   ///< the user has put it there
    std::string note;

    [[nodiscard]] std::vector<std::size_t> members() const;
};

/// How one recording heard a sound.
struct Hearing {
    double snrDb = missing;
    double gain = missing;  ///< in amplitude, against the clearest recording
    int polarity = 1;       ///< likewise
    /// Its median likeness to the other recordings, raised by what noise alone would take away.
    double likeness = missing;
    double likenessAmongOthers = missing;  ///< the same for the pairs that it is no part of
    bool byHand = false;
};

/// An impulsive sound that several recordings hold.
struct SharedSound {
    Delays delays;
    std::vector<Hearing> hearings;
    std::size_t clearest = 0;
    std::string note;

    [[nodiscard]] bool isManual() const;
};

/// Lines the snippets up on the clearest, measures each pair and fits the arrivals.
SharedSound measureSound(const Recordings& recordings, const Sighting& sighting);

/// The correlation of one of its pairs.
CorrelationCurve correlatePair(const Recordings& recordings, const SharedSound& sound,
                               std::size_t i, std::size_t j);

}  // namespace tactus::sound
