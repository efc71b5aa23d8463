#pragma once

#include <memory>
#include <vector>

#include "analysis/contacts/gait.h"
#include "analysis/contacts/triggers.h"
#include "analysis/layout/settings.h"

namespace tactus::app {

/// The curves that are drawn beside the probes' own. They are kept from run to run.
struct SpanCurves {
    std::vector<Series> proximity;  ///< by probe; of takes only
    Series landingSpeed;            ///< the edges of a foot's speed band, which follow the pace
    Series leavingSpeed;
};

/// Everything that the document, the tables and the figures are made from.
struct SpansResult {
    std::shared_ptr<const contacts::Take> take;  ///< null for distance tracks
    std::shared_ptr<const contacts::Probes> probes;
    std::shared_ptr<const SpanCurves> curves;
    contacts::Script script;
    contacts::Gait gait;
    contacts::Method method = contacts::Method::Adaptive;
    Settings settings;
    std::vector<Text> warnings;
};

}  // namespace tactus::app
