#pragma once

#include "app/analyses/analysis.h"
#include "app/analyses/simulate/run.h"

namespace tactus::app {

Json simulateDocument(const SimulateResult& result);

/// Everything but the figures.
layout::Layout simulateTables(const SimulateResult& result, const layout::View& view);

/// The bodies at the time cursor, with their impulses and forces.
layout::Figure sceneFigure(const std::shared_ptr<const SceneRun>& run);

std::vector<layout::Figure> simulatePlots(const SimulateResult& result);

}  // namespace tactus::app
