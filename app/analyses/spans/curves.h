#pragma once

#include <vector>

#include "analysis/contacts/probes.h"

namespace tactus::app {

struct DistanceSurvey {
    Range nearContact;  ///< m, for the plot over time
    Range binned;       ///< m, for the histogram
    Series seconds;     ///< spent in each of its bins
};

/// What is drawn beside the probes' own curves. No threshold has a say in it.
struct SpanCurves {
    std::vector<DistanceSurvey> distances;  ///< by probe
    std::vector<Series> proximity;          ///< by probe; of takes only
    Series landingSpeed;  ///< the edges of a foot's speed band, which follow the pace
    Series leavingSpeed;
};

SpanCurves curvesOf(const contacts::Probes& probes, const Progress& progress);

}  // namespace tactus::app
