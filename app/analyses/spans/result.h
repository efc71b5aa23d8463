#pragma once

#include <memory>
#include <vector>

#include "analysis/contacts/gait.h"
#include "analysis/contacts/triggers.h"
#include "analysis/layout/settings.h"
#include "app/analyses/spans/curves.h"

namespace tactus::app {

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
