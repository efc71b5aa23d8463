#pragma once

#include <vector>

#include "analysis/contacts/script.h"
#include "analysis/retarget/body.h"

namespace tactus::retarget {

/// How far a grip may move from where the source held it.
enum class Latitude : char { Envelope, Band, Anywhere };

/// A span as a demand on the new body.
struct Hold {
    struct Frame {
        std::size_t row = 0;
        Vector3 goal = Vector3::Zero();  ///< of the joint, before the shift
        double gap = 0;                  ///< m from the axis, of a grip or a hook
        Range turn;  ///< radians that a grip may go round and stay in its envelope
        bool bearsWeight = false;
    };

    std::size_t span = 0;
    contacts::ContactType type = contacts::ContactType::FloorPlant;
    Joint joint = Joint::Hips;  ///< of a hook, the knee
    const contacts::Rod* rod = nullptr;
    std::vector<Frame> frames;  ///< in the span's order, so on across a loop's seam

    // What is decided once for the whole span.
    /// The place is open while the solver looks for one, and then fixed by `shift`.
    bool isOpen = false;
    Vector3 shift = Vector3::Zero();  ///< over the floor, or along the rod
    Latitude latitude = Latitude::Envelope;
    Range along;  ///< m along the rod that a grip may use
    Range band;   ///< the same for its heightRel band on this body
};

/// One for each span that constrains a joint of the source. Plants start open.
std::vector<Hold> holdsOf(const contacts::Script& script, const Body& body, const Take& copied,
                          const Progress& progress);

/// The shift, over the floor or along the rod, that brings a hold nearest to a joint's positions.
Vector3 meanShiftOf(const Hold& hold, const std::function<Vector3(std::size_t row)>& position);

/// The height of the copied body's ankle when its foot has that clearance.
double ankleHeightFor(double clearance, const Body& body, const Take& copied, Side side,
                      std::size_t row);

}  // namespace tactus::retarget
