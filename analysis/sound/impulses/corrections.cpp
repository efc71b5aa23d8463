#include "analysis/sound/impulses/corrections.h"

#include <algorithm>

#include "analysis/sound/impulses/matching.h"

namespace tactus::sound {
namespace {

/// A correction names the sound within this many seconds, and an added one snaps this far.
constexpr double correctionReach = 0.05;
/// A moved arrival snaps only this far, so that it can be taken off an echo.
constexpr double moveReach = 0.005;

double onsetNear(const Recordings& recordings, Moment moment, double reach) {
    const Recording& recording = recordings[moment.recording];
    const Range near{moment.time - reach, moment.time + reach};
    const double onset =
        pickOnset(recording.fine, steepestRise(*recording.source, moment.time, reach).time);
    return near.contains(onset) ? onset : moment.time;
}

void setByHand(Sighting& sighting, std::size_t recording, double time) {
    sighting.times[recording] = time;
    sighting.byHand[recording] = true;
}

bool isRecorded(const Recordings& recordings, Moment moment) {
    return Range{0, recordings[moment.recording].duration()}.contains(moment.time);
}

bool applyCorrection(std::vector<Sighting>& sightings, const Correction& correction,
                     const Recordings& recordings, const Alignment& alignment) {
    const Moment at = correction.at;
    const auto named = std::ranges::find_if(sightings, [&](const Sighting& sighting) {
        return std::abs(sighting.times[at.recording] - at.time) <= correctionReach;
    });
    if (named == sightings.end()) {
        if (correction.kind != Correction::Kind::Add || !isRecorded(recordings, at)) {
            return false;
        }
        Sighting added(recordings.size());
        setByHand(added, at.recording, onsetNear(recordings, at, correctionReach));
        completeSighting(added, recordings, roughClocks(alignment, sightings, 0), true);
        sightings.push_back(std::move(added));
        return true;
    }
    switch (correction.kind) {
        case Correction::Kind::Add:
            named->byHand[at.recording] = true;
            break;
        case Correction::Kind::Move:
            if (!isRecorded(recordings, correction.to)) {
                return false;
            }
            setByHand(*named, correction.to.recording,
                      onsetNear(recordings, correction.to, moveReach));
            break;
        case Correction::Kind::Drop:
            sightings.erase(named);
            break;
        case Correction::Kind::Note:
            named->note = correction.note;
            break;
    }
    return true;
}

}  // namespace

std::vector<std::size_t> applyCorrections(std::vector<Sighting>& sightings,
                                          const std::vector<Correction>& corrections,
                                          const Recordings& recordings,
                                          const Alignment& alignment) {
    std::vector<std::size_t> unapplied;
    for (std::size_t i = 0; i < corrections.size(); ++i) {
        if (!applyCorrection(sightings, corrections[i], recordings, alignment)) {
            unapplied.push_back(i);
        }
    }
    return unapplied;
}

}  // namespace tactus::sound
