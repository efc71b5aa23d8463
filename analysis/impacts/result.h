#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/impacts/fit/kink.h"
#include "analysis/impacts/settings.h"

// All values are in the tracks' own units and axes. What the data cannot give is `missing`.
namespace tactus::impacts {

/// A value and its standard deviation.
struct Estimate {
    double value = missing;
    double sigma = missing;

    [[nodiscard]] bool known() const { return !std::isnan(value); }
};

/// A kink on one of the scene's tracks.
struct Jump {
    std::size_t track = 0;  ///< an index into the TrackSet
    Kink kink;
    /// What steady forces add to the change of velocity, when a detector takes its velocities
    /// some samples away from the contact.
    Vector3 drift = Vector3::Zero();
    double lipschitz = missing;  ///< the wavelet detector's exponent of the position
    bool manual = false;         ///< added or moved by hand
    bool rejected = false;
    std::string note;

    /// The contact's own impulse for each unit of mass.
    [[nodiscard]] Vector3 impulse() const { return kink.velocityJump() - drift; }
};

enum class NormalSource : char { VelocityJump, Given, Surface, Centres, String };
enum class Slip : char { Unknown, Slid, Stuck };

/// Why a restitution is missing or should not be taken for a material's.
enum class Doubt : char {
    None,
    NotApproaching,  ///< the body was not moving into a fixed surface, so something struck it
    AboveOne,        ///< energy came in, as from a racket
    BelowZero,       ///< it went on through, as through a net
    Unresolved,      ///< the hop after it is too small to measure
};

/// What the velocities say about a contact.
struct ContactFigures {
    Vector3 normal = Vector3::Zero();  ///< the way that the track is pushed
    double normalSigma = missing;      ///< radians
    NormalSource normalFrom = NormalSource::VelocityJump;
    Estimate approachSpeed;  ///< along the normal, against the wall or the other body
    Estimate restitution;
    Doubt doubt = Doubt::None;
    Estimate tangentialJump;  ///< this and the rest need a normal that is not the jump's own
    Estimate friction;        ///< a lower bound, reached when the contact slid
    Slip slip = Slip::Unknown;
};

/// A test of a pair contact. It is empty where the radii or masses that it needs are not known.
using Criterion = std::optional<bool>;

/// Two tracks that jump at the same time.
struct Encounter {
    Jump other;
    double delay = 0;              ///< of the other's jump
    double distance = 0;           ///< between the centres
    double misalignment = 0;       ///< radians by which the jumps miss being opposite
    std::vector<std::size_t> via;  ///< the touching tracks between the two, as in Newton's cradle
    bool faint = false;  ///< the other's jump was below the threshold, and found by looking for it
    bool unseenBefore = false;  ///< the other is first seen here, and is taken to have been at rest
    bool opposite = false;
    bool approaching = false;
    Criterion touching;
    Criterion momentumConserved;
    Estimate massRatio;        ///< the first track's mass over the other's
    Estimate momentumBalance;  ///< the total's change over the momentum exchanged; needs masses
    Estimate energyKept;       ///< kinetic energy after over before

    [[nodiscard]] bool isContact() const {
        return opposite && approaching && touching.value_or(true);
    }
};

/// A circle or sphere that a track keeps to.
struct Tether {
    Vector3 pivot = Vector3::Zero();
    double pivotSigma = missing;
    Estimate length;
};

enum class EventKind : char { Impact, Pair, Taut };

struct Event {
    EventKind kind = EventKind::Impact;
    Estimate t;
    Jump jump;
    ContactFigures contact;
    /// Of a Pair. An Impact has one too when another track jumped with it but failed a criterion.
    std::shared_ptr<const Encounter> encounter;
    std::optional<Tether> tether;  ///< of a Taut
};

enum class RegimeType : char { Flight, Slide, Roll, Swing, Rest, Other };

struct Regime {
    std::size_t track = 0;
    Range time;
    RegimeType type = RegimeType::Other;
    Vector3 velocity = Vector3::Constant(missing);      ///< the mean, of a flight, slide or roll
    Vector3 acceleration = Vector3::Constant(missing);  ///< likewise
    double accelerationSigma = missing;
    std::optional<Tether> tether;  ///< of a swing
};

/// A line or plane fitted through several contacts of one track.
struct FittedSurface {
    std::size_t track = 0;
    Vector3 normal = Vector3::Zero();
    double normalSigma = missing;  ///< radians
    DrawnSurface extent;           ///< between the outermost contacts
    std::size_t contacts = 0;
};

struct TrackSummary {
    std::size_t events = 0;
    Estimate restitution;  ///< the weighted mean over the impacts that are in no doubt
    std::size_t restitutionCount = 0;
    Vector3 flightAcceleration = Vector3::Constant(missing);
    Estimate gravity;  ///< the size of flightAcceleration
};

struct ImpactResult {
    std::vector<Event> events;    ///< in order of time
    std::vector<Event> rejected;  ///< by a correction
    std::vector<Regime> regimes;  ///< by track, then in order of time
    std::vector<FittedSurface> surfaces;
    std::vector<TrackSummary> summaries;         ///< one for each track
    std::vector<std::size_t> unusedCorrections;  ///< indices of those that met no event or samples
};

}  // namespace tactus::impacts
