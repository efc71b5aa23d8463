#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/contacts/props.h"
#include "analysis/core/text.h"

// The contact script: what touched what, when, and who carried the weight. Positions are the
// Take's: metres, y up, the floor at 0. extract.h makes one.
namespace tactus::contacts {

enum class Surface : char {
    Pole,
    Bar,
    Floor,
    Hold,   ///< something that the take does not show, such as a rung or a stair
    Other,  ///< whatever a distance track of any other name measures
};

/// Each type is a permission. Grips and hooks on a bar have the types of the pole.
enum class ContactType : char {
    PoleGrip,    ///< may move within its envelope; may not leave the pole
    PoleHook,    ///< may slide along the leg and round the pole; may not open
    FloorPlant,  ///< may pivot; may not travel or lift
    FloorDrag,   ///< may travel on the floor; may not lift
    Contact,     ///< on any other surface
};

/// Where a contact lies along the body's own long axis, so that it holds upside down too.
enum class HeightRel : char { Low, Hip, HeadShoulder, Overhead };

/// An effector and what it may touch.
struct Pairing {
    /// "left" or "right" with "Hand", "Leg", "Foot" or "Knee"; "hips"; or any track's name.
    std::string effector;
    Surface surface = Surface::Other;

    /// "leftHand@pole", or the bare effector on Surface::Other.
    [[nodiscard]] std::string name() const;
    static Pairing named(std::string_view name);
    bool operator==(const Pairing&) const = default;
};

struct Extent {
    double min = missing;
    double max = missing;
    double mean = missing;
};

struct TimedRodPoint {
    double t = 0;
    RodPoint place;  ///< its azimuth is unwrapped along the path
};

/// Where a contact was seen to be. Distance tracks give none.
struct Envelope {
    Extent height;      ///< m above the floor
    Extent along;       ///< m along its pole or bar
    Extent azimuthDeg;  ///< unwrapped; a floor contact's is round the pole, if there is one
    std::optional<HeightRel> heightRel;
    std::vector<TimedRodPoint> path;  ///< of a grip or a hook, a point for each 10 mm
    double unreached = missing;       ///< m from the path to the envelope's farthest corner
    double travel = missing;          ///< m that the point of contact moved over its surface
    Vector3 centre = Vector3::Constant(missing);
};

struct Span {
    Pairing pairing;
    ContactType type = ContactType::Contact;
    double t0 = 0;  ///< later than t1 when it wraps
    double t1 = 0;
    bool wraps = false;        ///< runs from t0 to the take's end, and on from its start to t1
    double t0Sigma = missing;  ///< missing where the recording cuts it, or the user set it
    double t1Sigma = missing;
    double meanDistance = missing;  ///< m to the floor, or to the axis of its pole or bar
    Envelope envelope;
    bool manual = false;
    std::string note;

    [[nodiscard]] bool covers(double t) const {
        return wraps ? t >= t0 || t <= t1 : t >= t0 && t <= t1;
    }
    /// One stretch of a take that covers `whole`, or two when it wraps.
    [[nodiscard]] std::vector<Range> stretches(Range whole) const;
    [[nodiscard]] double duration(Range whole) const;
};

/// A contact starts below `on` and ends above `off`.
struct Hysteresis {
    double on = missing;
    double off = missing;
    bool operator==(const Hysteresis&) const = default;
};

/// The thresholds that one pairing was judged by.
struct Trigger {
    enum class Source : char { Published, Stature, Histogram, Given };

    Pairing pairing;
    Hysteresis distance;  ///< m
    Source source = Source::Published;
    Hysteresis speed;  ///< m/s, where speed has a say
};

struct WeightInterval {
    Range time;
    std::vector<Pairing> bearers;  ///< none in flight
};

struct Finding {
    enum class Kind : char {
        PlantWalks,
        DragLifts,
        Chatter,
        StaleTail,
        Unsupported,  ///< in the air for too long, or without falling
        NoContact,    ///< the take does not show what a span claims
    };

    Kind kind = Kind::PlantWalks;
    std::optional<std::size_t> span;  ///< an index into Script::spans
    Range time;                       ///< where to look
    double measured = missing;        ///< in `unit`, like the limit that it broke
    double limit = missing;
    std::string unit;
    Text evidence;
};

struct Script {
    Range time;
    bool loops = false;
    double stature = missing;
    Props props;
    Vector3 beltVelocity = Vector3::Zero();  ///< of a treadmill: a plant moves with it
    std::vector<Trigger> triggers;
    std::vector<Span> spans;  ///< by t0, unless they come from a file
    std::vector<Range> grounded;
    std::vector<Range> inverted;
    /// At 4 Hz, round the pole; with none, round the upright through the origin.
    std::vector<TimedRodPoint> hips;
    std::vector<WeightInterval> weight;  ///< covers `time` without a gap
    std::vector<Finding> audit;

    /// The pole or the bar; null for other surfaces and where there is none.
    [[nodiscard]] const Rod* rodOf(Surface surface) const;
};

// The words of documents and options. They are never translated.
std::string_view wordFor(Surface surface);
std::string_view wordFor(ContactType type);
std::string_view wordFor(HeightRel height);
std::string_view wordFor(Trigger::Source source);
std::string_view wordFor(Finding::Kind kind);
std::optional<Surface> surfaceNamed(std::string_view word);
std::optional<ContactType> contactTypeNamed(std::string_view word);

/// Whether a contact with that surface can have that type.
bool isPossibleOn(Surface surface, ContactType type);

}  // namespace tactus::contacts
