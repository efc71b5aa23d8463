#include "app/analyses/registry.h"

#include <algorithm>

#include "app/analyses/array/array.h"
#include "app/analyses/impacts/impacts.h"
#include "app/analyses/info/info.h"
#include "app/analyses/replay/replay.h"
#include "app/analyses/retarget/retarget.h"
#include "app/analyses/simulate/simulate.h"
#include "app/analyses/spans/spans.h"
#include "app/analyses/sync/sync.h"

namespace tactus::app {

const std::vector<Analysis>& analyses() {
    static const std::vector<Analysis> all{
        impactsAnalysis(),  spansAnalysis(),  syncAnalysis(),     arrayAnalysis(),
        simulateAnalysis(), replayAnalysis(), retargetAnalysis(), infoAnalysis(),
    };
    return all;
}

const Analysis* findAnalysis(const std::string& command) {
    const auto found = std::ranges::find(analyses(), command, &Analysis::command);
    return found == analyses().end() ? nullptr : &*found;
}

}  // namespace tactus::app
