#pragma once

#include "analysis/core/text.h"
#include "analysis/sensors/result.h"

// What the values of the analysis's enumerations are called: in JSON, and for people.
namespace tactus::app::array {

struct Word {
    const char* key;
    Text label;
};

inline Word wordFor(sensors::Status status) {
    switch (status) {
        case sensors::Status::Ok:
            return {"ok", tr("measured")};
        case sensors::Status::Ambiguous:
            return {"ambiguous", tr("ambiguous")};
        default:
            return {"no-pulse", tr("no pulse")};
    }
}

inline Word wordFor(const sensors::Arrival& arrival) {
    using Use = sensors::Arrival::Use;
    switch (arrival.use) {
        case Use::Used:
            return arrival.gain < 0 ? Word{"reversed", tr("reversed")} : Word{"used", tr("used")};
        case Use::Outlier:
            return {"outlier", tr("off the line")};
        case Use::Silent:
            return {"silent", tr("not timed")};
        case Use::Obscured:
            return {"obscured", tr("obscured")};
        case Use::Dead:
            return {"dead", tr("dead")};
        default:
            return {"rejected", tr("rejected by hand")};
    }
}

}  // namespace tactus::app::array
